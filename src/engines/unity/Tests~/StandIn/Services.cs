using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace UnityEngine
{
    public static class Time
    {
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float timeScale { get; set; } = 1;
        public static float captureDeltaTime { get; set; }
        public static float deltaTime { get; internal set; }
        public static float realtimeSinceStartup { get; internal set; }
    }

    public enum RuntimePlatform
    {
        OSXEditor = 0,
        WebGLPlayer = 17,
    }

    public static class Application
    {
        public static string unityVersion => "stand-in";
        public static string productName => "Heist";
        public static string dataPath => Path.Combine(StandIn.Project, "Assets");
        public static RuntimePlatform platform => RuntimePlatform.OSXEditor;
        public static bool isEditor => !StandIn.IsRelease;
        public static bool runInBackground { get; set; }
    }

    public static class Debug
    {
        public static bool isDebugBuild => !StandIn.IsRelease;

        public static void LogWarning(object message) => StandIn.Warnings.Add(message.ToString());
    }

    public static class Resources
    {
        /// <summary>It finds the text assets of the project's packages.</summary>
        public static T Load<T>(string path)
            where T : Object => (T)(Object)Directory.GetDirectories(Path.Combine(StandIn.Project, "Packages"))
                .Select(package => Path.Combine(package, "Resources", path + ".json"))
                .Where(File.Exists)
                .Select(file => new TextAsset(File.ReadAllText(file)))
                .FirstOrDefault();
    }

    public enum RuntimeInitializeLoadType
    {
        AfterSceneLoad = 0,
    }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) => this.loadType = loadType;

        public RuntimeInitializeLoadType loadType { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) => this.order = order;

        public int order { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) => componentMenu = menuName;

        public string componentMenu { get; }
    }
}

namespace UnityEngine.Serialization
{
    [AttributeUsage(AttributeTargets.Field, AllowMultiple = true)]
    public sealed class FormerlySerializedAsAttribute : Attribute
    {
        public FormerlySerializedAsAttribute(string oldName) => this.oldName = oldName;

        public string oldName { get; }
    }
}

namespace UnityEngine.SceneManagement
{
    public readonly struct Scene
    {
        internal static readonly Scene OfKeptObjects = new Scene(-1, "DontDestroyOnLoad");
        internal static readonly Scene OfPrefabs = new Scene(-2, "");

        private readonly int handle;

        internal Scene(int handle, string name) => (this.handle, this.name) = (handle, name);

        public string name { get; }
        public bool isLoaded => handle != 0;

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.handle == rhs.handle;

        public static bool operator !=(Scene lhs, Scene rhs) => lhs.handle != rhs.handle;

        public override bool Equals(object? obj) => obj is Scene other && this == other;

        public override int GetHashCode() => handle;

        public void GetRootGameObjects(List<GameObject> rootGameObjects)
        {
            Scene self = this;
            rootGameObjects.Clear();
            rootGameObjects.AddRange(StandIn.Objects.Where(other => other.transform.parent == null && other.scene == self));
        }
    }

    public static class SceneManager
    {
        private static Scene active;
        private static int loads;

        public static int sceneCount => 1;

        public static Scene GetActiveScene() => active;

        public static Scene GetSceneAt(int index) => active;

        /// <summary>The new scene is empty, and is there at once.</summary>
        public static void LoadScene(string sceneName)
        {
            var roots = new List<GameObject>();
            active.GetRootGameObjects(roots);
            roots.ForEach(Object.DestroyImmediate);
            active = new Scene(++loads, sceneName);
        }
    }
}
