#nullable enable

using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Sightline.Core
{
    /// <summary>Compares keys by reference. Unity's own equality changes its answers as objects are destroyed.</summary>
    internal sealed class ByReference : IEqualityComparer<object>
    {
        public static readonly ByReference Comparer = new ByReference();

        public new bool Equals(object? x, object? y) => ReferenceEquals(x, y);

        public int GetHashCode(object obj) => RuntimeHelpers.GetHashCode(obj);
    }
}
