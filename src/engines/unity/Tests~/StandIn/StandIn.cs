using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>This is not Unity's. It lets a test start the stand-in and play its frames.</summary>
    public static class StandIn
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        private static double unsteppedSeconds;

        public static string Project { get; private set; } = "";
        public static bool IsRelease { get; set; }
        public static List<string> Warnings { get; } = new List<string>();
        public static List<GameObject> Objects { get; } = new List<GameObject>();

        /// <summary>Destroys everything, and opens an empty scene of a project.</summary>
        public static void Open(string project, string scene)
        {
            Objects.Where(other => other.transform.parent == null).ToList().ForEach(Object.DestroyImmediate);
            Warnings.Clear();
            (Project, IsRelease, unsteppedSeconds) = (project, false, 0);
            (Time.timeScale, Time.captureDeltaTime, Time.fixedDeltaTime, Application.runInBackground) = (1, 0, 0.02f, false);
            SceneManager.LoadScene(scene);
        }

        public static void MakePrefab(GameObject root) => root.RootScene = Scene.OfPrefabs;

        /// <summary>Calls the methods that Unity calls by itself once the first scene is loaded.</summary>
        public static void Start(Assembly assembly) => assembly.GetTypes()
            .SelectMany(type => type.GetMethods(Any))
            .Where(method => method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))
            .ToList()
            .ForEach(method => method.Invoke(null, null));

        /// <summary>Plays a rendered frame, with as many physics steps as fall into it.</summary>
        public static void PlayFrame(float realSeconds)
        {
            Time.realtimeSinceStartup += realSeconds;
            Time.deltaTime = (Time.captureDeltaTime > 0 ? Time.captureDeltaTime : realSeconds) * Time.timeScale;
            List<MonoBehaviour> scripts = Objects.Where(other => other.activeInHierarchy)
                .SelectMany(other => other.Components.OfType<MonoBehaviour>())
                .Where(script => script.enabled)
                .OrderBy(script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0)
                .ToList();
            foreach (MonoBehaviour script in scripts.Where(script => !script.HasStarted))
            {
                script.HasStarted = true;
                Send(script, "Start");
            }
            for (unsteppedSeconds += Time.deltaTime; unsteppedSeconds >= Time.fixedDeltaTime; unsteppedSeconds -= Time.fixedDeltaTime)
            {
                scripts.ForEach(script => Send(script, "FixedUpdate"));
            }
            scripts.ForEach(script => Send(script, "Update"));
        }

        internal static void Send(Component script, string message) => script.GetType().GetMethod(message, Any)?.Invoke(script, null);
    }
}
