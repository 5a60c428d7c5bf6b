#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>
    /// All that the link needs of Unity. Its objects are opaque here, and are told apart by reference. A node is a
    /// Transform. Only <see cref="Exists"/> and <see cref="NodeOf"/> may be given an object that has been destroyed.
    /// </summary>
    internal interface IEngine
    {
        string Name { get; }
        string Game { get; }

        /// <summary>The length of a physics step.</summary>
        float TickSeconds { get; }
        float TimeScale { get; set; }

        /// <summary>Above 0, the time by which each frame advances the game, however long it really takes.</summary>
        float FrameSeconds { get; set; }
        bool RunsInBackground { get; set; }

        /// <summary>Changes whenever another scene becomes the active one, or the same is loaded again.</summary>
        int LevelNumber { get; }
        string LevelName { get; }
        string LayerName(int layer);

        /// <summary>The methods that take a list replace its content, and include what is inactive.</summary>
        void ListRoots(List<object> nodes);
        void ListChildren(object node, List<object> nodes);
        void ListComponents(object node, bool ofDescendantsToo, List<object> components);

        /// <summary>The number of nodes in a root's hierarchy.</summary>
        int CountNodes(object root);

        /// <summary>The active nodes with a tag.</summary>
        IEnumerable<object> FindTagged(string tag);
        object? FindNamed(string name);

        /// <summary>False for one of Unity's objects that has been destroyed, and true for anything else.</summary>
        bool Exists(object value);

        /// <summary>The node of a GameObject or a component, if the value is one.</summary>
        object? NodeOf(object? value);
        object? ParentOf(object node);
        string NameOf(object node);
        bool IsActive(object node);
        Matrix MatrixOf(object node);
        Quaternion RotationOf(object node);

        bool IsCollider(object component);

        /// <summary>Whether a collider or a script is enabled, and its object is active.</summary>
        bool IsEnabled(object component);
        ColliderSettings SettingsOf(object collider);

        /// <summary>Null for a mesh that Unity does not let a script read.</summary>
        Triangles? ReadMesh(object mesh);
        TerrainSamples ReadTerrain(object terrain);

        /// <summary>Gives a LayerMask as an int and a Vector3 as a <see cref="Vector"/>, and anything else as it is.</summary>
        object ToPlain(object value);

        /// <summary>Gives a mask's bits the type of the LayerMask or int that they replace.</summary>
        object? MaskLike(object old, int bits);

        /// <summary>The data that Sightline wrote as it installed the package.</summary>
        string? ReadWatcherData();

        /// <summary>A file by its path from the project's folder. Null in a build, and for a file that is not there.</summary>
        byte[]? ReadProjectFile(string path);
        void Warn(string message);
    }
}
