#!/bin/sh
# Runs Maven 3.8 or newer: the one on the PATH, or else a pinned one from the repository in MVNW_REPOURL.
set -eu
root=$(cd "$(dirname "$0")" && pwd)
pinned() { sed -n "s/^$1=//p" "$root/.mvn/maven.properties"; }
fail() { printf 'mvnw: %s\n' "$@" >&2; exit 1; }

if mvn --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'; then
  exec mvn "$@"
fi

version=$(pinned version)
store="${MAVEN_USER_HOME:-$HOME/.m2}/sightline"
maven="$store/apache-maven-$version/bin/mvn"
if [ ! -x "$maven" ]; then
  [ -n "${MVNW_REPOURL:-}" ] || fail "Maven 3.8 or newer, on JDK 17 or newer, was not found on the PATH." \
    "Install it with 'sudo apt-get install maven', 'sudo dnf install maven' or 'brew install maven'," \
    "or set MVNW_REPOURL to a Maven repository, and Maven $version is fetched from there."
  mkdir -p "$store"
  scratch=$(mktemp -d "$store/fetch.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  url="${MVNW_REPOURL%/}/org/apache/maven/apache-maven/$version/apache-maven-$version-bin.tar.gz"
  if command -v curl >/dev/null; then curl -fsSL -o "$scratch/maven.tgz" "$url"; else wget -qO "$scratch/maven.tgz" "$url"; fi ||
    fail "could not fetch $url"
  sum=$({ sha256sum "$scratch/maven.tgz" 2>/dev/null || shasum -a 256 "$scratch/maven.tgz"; } | cut -d' ' -f1)
  [ "$sum" = "$(pinned tarSha256)" ] || fail "$url does not have the pinned checksum, so it was not used."
  tar -xzf "$scratch/maven.tgz" -C "$scratch"
  mv "$scratch/apache-maven-$version" "$store/"
  rm -rf "$scratch"
fi
exec "$maven" "$@"
