using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>As in Unity, a destroyed object equals null, and its native members throw.</summary>
    public class Object
    {
        internal bool IsDestroyed { get; set; }
        public virtual string name { get; set; } = "";
        public HideFlags hideFlags { get; set; }

        public static bool operator ==(Object? x, Object? y) => ReferenceEquals(x?.IsDestroyed == false ? x : null, y?.IsDestroyed == false ? y : null);

        public static bool operator !=(Object? x, Object? y) => !(x == y);

        public static void DontDestroyOnLoad(Object target) => ((GameObject)target).RootScene = Scene.OfKeptObjects;

        public static void DestroyImmediate(Object obj)
        {
            if (obj is GameObject gameObject)
            {
                gameObject.transform.Children.ToList().ForEach(child => DestroyImmediate(child.gameObject));
                gameObject.transform.parent = null;
                gameObject.Components.AsEnumerable().Reverse().ToList().ForEach(DestroyImmediate);
                StandIn.Objects.Remove(gameObject);
            }
            else if (obj is Component component)
            {
                StandIn.Send(component, "OnDisable");
                component.gameObject.Components.Remove(component);
            }
            obj.IsDestroyed = true;
        }

        public override bool Equals(object? obj) => obj is Object other && this == other;

        public override int GetHashCode() => base.GetHashCode();

        internal T Native<T>(T value) => IsDestroyed ? throw new InvalidOperationException("The object has been destroyed.") : value;
    }

    public enum HideFlags
    {
        None = 0,
        HideInHierarchy = 1,
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name)
        {
            this.name = name;
            AddComponent<Transform>();
            StandIn.Objects.Add(this);
        }

        public Transform transform => Native((Transform)Components[0]);
        public int layer { get; set; }
        public string tag { get; set; } = "Untagged";
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && transform.parent?.gameObject.activeInHierarchy != false;
        public Scene scene => transform.parent?.gameObject.scene ?? RootScene;
        internal Scene RootScene { get; set; } = SceneManager.GetActiveScene();
        internal List<Component> Components { get; } = new List<Component>();

        public static GameObject? Find(string name) => StandIn.Objects.Find(other => other.name == name && other.activeInHierarchy);

        public static GameObject? FindWithTag(string tag) => FindGameObjectsWithTag(tag).FirstOrDefault();

        public static GameObject[] FindGameObjectsWithTag(string tag) => tag == "Player"
            ? StandIn.Objects.Where(other => other.tag == tag && other.activeInHierarchy).ToArray()
            : throw new UnityException($"Tag: {tag} is not defined.");

        public void SetActive(bool value) => activeSelf = value;

        public T AddComponent<T>()
            where T : Component, new()
        {
            var component = new T { Owner = this };
            Components.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject => Native(Owner!);
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;
        internal GameObject? Owner { get; set; }

        public void GetComponents<T>(List<T> results) => Fill(results, new[] { transform });

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) =>
            Fill(result, transform.Subtree.Where(node => includeInactive || node.gameObject.activeInHierarchy));

        private static void Fill<T>(List<T> results, IEnumerable<Transform> nodes)
        {
            results.Clear();
            results.AddRange(nodes.SelectMany(node => node.gameObject.Components).OfType<T>());
        }
    }

    public class Transform : Component
    {
        private Transform? above;

        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 position => TransformPoint(default);
        public Quaternion rotation => (parent?.rotation ?? Quaternion.identity) * localRotation;
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public int childCount => Native(Children.Count);
        public int hierarchyCount => parent?.hierarchyCount ?? Subtree.Count();

        /// <summary>Unlike Unity's, the setter keeps the local pose.</summary>
        public Transform? parent
        {
            get => Native(above);
            set
            {
                above?.Children.Remove(this);
                above = value;
                above?.Children.Add(this);
            }
        }

        public Matrix4x4 localToWorldMatrix
        {
            get
            {
                Matrix4x4 m = default;
                Vector3 x = TransformVector(new Vector3(1, 0, 0));
                Vector3 y = TransformVector(new Vector3(0, 1, 0));
                Vector3 z = TransformVector(new Vector3(0, 0, 1));
                (m.m00, m.m10, m.m20, m.m01, m.m11, m.m21) = (x.x, x.y, x.z, y.x, y.y, y.z);
                (m.m02, m.m12, m.m22, m.m03, m.m13, m.m23) = (z.x, z.y, z.z, position.x, position.y, position.z);
                return m;
            }
        }

        internal List<Transform> Children { get; } = new List<Transform>();
        internal IEnumerable<Transform> Subtree => Children.SelectMany(child => child.Subtree).Prepend(this);

        public Transform GetChild(int index) => Children[index];

        public Vector3 TransformPoint(Vector3 position) => TransformVector(position) + (parent?.TransformPoint(localPosition) ?? localPosition);

        public Vector3 TransformVector(Vector3 vector)
        {
            Vector3 inParent = localRotation * Vector3.Scale(localScale, vector);
            return parent?.TransformVector(inParent) ?? inParent;
        }
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour
    {
        internal bool HasStarted { get; set; }
    }

    public class ScriptableObject : Object
    {
    }

    public class TextAsset : Object
    {
        public TextAsset(string text) => this.text = text;

        public string text { get; }
    }

    public class UnityException : Exception
    {
        public UnityException(string message)
            : base(message)
        {
        }
    }
}
