@echo off
rem Runs Maven 3.8 or newer: the one on the PATH, or else a pinned one from the repository in MVNW_REPOURL.
setlocal
set "MVNW_MAVEN=mvn"
call mvn --version 2>nul | findstr /r /c:"Maven 3\.[89]\." /c:"Maven 3\.[1-9][0-9]\." /c:"Maven [4-9]\." >nul && goto run

for /f "usebackq tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do set "MVNW_%%a=%%b"
set "MVNW_STORE=%USERPROFILE%\.m2\sightline"
set "MVNW_MAVEN=%MVNW_STORE%\apache-maven-%MVNW_version%\bin\mvn.cmd"
if exist "%MVNW_MAVEN%" goto run
if not defined MVNW_REPOURL (
  echo mvnw: Maven 3.8 or newer, on JDK 17 or newer, was not found on the PATH. 1>&2
  echo mvnw: Install it with "choco install maven" or "scoop install maven", 1>&2
  echo mvnw: or set MVNW_REPOURL to a Maven repository, and Maven %MVNW_version% is fetched from there. 1>&2
  exit /b 1
)
powershell -NoProfile -Command ^
  "$ErrorActionPreference = 'Stop'; $v = $env:MVNW_version; $zip = Join-Path $env:TEMP ('apache-maven-' + $v + '.zip');" ^
  "$url = $env:MVNW_REPOURL.TrimEnd('/') + '/org/apache/maven/apache-maven/' + $v + '/apache-maven-' + $v + '-bin.zip';" ^
  "Invoke-WebRequest -UseBasicParsing $url -OutFile $zip;" ^
  "if ((Get-FileHash $zip).Hash -ne $env:MVNW_zipSha256) { throw ($url + ' does not have the pinned checksum, so it was not used.') };" ^
  "Expand-Archive $zip $env:MVNW_STORE -Force; Remove-Item $zip" || exit /b 1

:run
call "%MVNW_MAVEN%" %*
exit /b %ERRORLEVEL%
