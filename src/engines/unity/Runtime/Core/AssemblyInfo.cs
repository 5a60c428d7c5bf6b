#nullable enable

using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Sightline.Unity")]
[assembly: InternalsVisibleTo("Sightline.Tests")]
