#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Sightline.Core;
using UnityEngine;
using UnityEngine.SceneManagement;
using Quaternion = Sightline.Core.Quaternion;

namespace Sightline
{
    /// <summary>Answers the link's questions with Unity's API, and decides nothing.</summary>
    internal sealed class UnityAdapter : IEngine
    {
        private readonly GameObject host;
        private readonly List<GameObject> roots = new List<GameObject>();
        private readonly List<Component> found = new List<Component>();
        private Scene activeScene;
        private int levelNumber;

        /// <param name="host">An object that is not destroyed on load. Only through one can the others be listed.</param>
        public UnityAdapter(GameObject host)
        {
            this.host = host;
        }

        public string Name => "Unity " + Application.unityVersion;
        public string Game => Application.productName;
        public float TickSeconds => Time.fixedDeltaTime;
        public float TimeScale { get => Time.timeScale; set => Time.timeScale = value; }
        public float FrameSeconds { get => Time.captureDeltaTime; set => Time.captureDeltaTime = value; }
        public bool RunsInBackground { get => Application.runInBackground; set => Application.runInBackground = value; }
        public string LevelName => SceneManager.GetActiveScene().name;

        public int LevelNumber
        {
            get
            {
                Scene scene = SceneManager.GetActiveScene();
                levelNumber += scene == activeScene ? 0 : 1;
                activeScene = scene;
                return levelNumber;
            }
        }

        public string LayerName(int layer) => LayerMask.LayerToName(layer);

        public void ListRoots(List<object> nodes)
        {
            nodes.Clear();
            for (int i = 0; i < SceneManager.sceneCount; i++)
            {
                if (SceneManager.GetSceneAt(i).isLoaded)
                {
                    AddRoots(SceneManager.GetSceneAt(i), nodes);
                }
            }
            AddRoots(host.scene, nodes);
        }

        public void ListChildren(object node, List<object> nodes)
        {
            var parent = (Transform)node;
            nodes.Clear();
            for (int i = 0; i < parent.childCount; i++)
            {
                nodes.Add(parent.GetChild(i));
            }
        }

        public void ListComponents(object node, bool ofDescendantsToo, List<object> components)
        {
            if (ofDescendantsToo)
            {
                ((Transform)node).GetComponentsInChildren(true, found);
            }
            else
            {
                ((Transform)node).GetComponents(found);
            }
            components.Clear();
            foreach (Component component in found)
            {
                // A script whose class is missing is listed as null.
                if (component != null)
                {
                    components.Add(component);
                }
            }
        }

        public int CountNodes(object root) => ((Transform)root).hierarchyCount;

        public IEnumerable<object> FindTagged(string tag)
        {
            try
            {
                return GameObject.FindGameObjectsWithTag(tag).Select(tagged => tagged.transform);
            }
            catch (UnityException)
            {
                // The project has no such tag.
                return Array.Empty<object>();
            }
        }

        public object? FindNamed(string name) => NodeOf(GameObject.Find(name));

        public bool Exists(object value) => !(value is UnityEngine.Object unityObject) || unityObject != null;

        public object? NodeOf(object? value) => value switch
        {
            Component component when component != null => component.transform,
            GameObject gameObject when gameObject != null => gameObject.transform,
            _ => null,
        };

        public object? ParentOf(object node) => NodeOf(((Transform)node).parent);

        public string NameOf(object node) => ((Transform)node).name;

        public bool IsActive(object node) => ((Transform)node).gameObject.activeInHierarchy;

        public Matrix MatrixOf(object node)
        {
            Matrix4x4 m = ((Transform)node).localToWorldMatrix;
            return new Matrix(
                new Vector(m.m00, m.m10, m.m20),
                new Vector(m.m01, m.m11, m.m21),
                new Vector(m.m02, m.m12, m.m22),
                new Vector(m.m03, m.m13, m.m23));
        }

        public Quaternion RotationOf(object node)
        {
            UnityEngine.Quaternion rotation = ((Transform)node).rotation;
            return new Quaternion(new Vector(rotation.x, rotation.y, rotation.z), rotation.w);
        }

        public bool IsCollider(object component) => component is Collider;

        public bool IsEnabled(object component) =>
            (component is Collider collider ? collider.enabled : ((Behaviour)component).enabled) && ((Component)component).gameObject.activeInHierarchy;

        public ColliderSettings SettingsOf(object collider) => ColliderReader.SettingsOf((Collider)collider);

        public Triangles? ReadMesh(object mesh) => ColliderReader.Read((Mesh)mesh);

        public TerrainSamples ReadTerrain(object terrain) => ColliderReader.Read((TerrainData)terrain);

        public object ToPlain(object value) => value switch
        {
            LayerMask mask => mask.value,
            Vector3 vector => ColliderReader.ToVector(vector),
            _ => value,
        };

        public object? MaskLike(object old, int bits) => old switch
        {
            LayerMask _ => new LayerMask { value = bits },
            int _ => bits,
            _ => (object?)null,
        };

        public string? ReadWatcherData()
        {
            TextAsset asset = Resources.Load<TextAsset>("SightlineWatchers");
            return asset == null ? null : asset.text;
        }

        public byte[]? ReadProjectFile(string path)
        {
            string file = Path.Combine(Application.dataPath, "..", path);
            return Application.isEditor && File.Exists(file) ? File.ReadAllBytes(file) : null;
        }

        public void Warn(string message) => Debug.LogWarning(message);

        private void AddRoots(Scene scene, List<object> nodes)
        {
            roots.Clear();
            scene.GetRootGameObjects(roots);
            foreach (GameObject root in roots)
            {
                nodes.Add(root.transform);
            }
        }
    }
}
