#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Sightline.Core
{
    /// <summary>Reads and writes along a path of members by reflection. A member that is a number is an index into a list.</summary>
    internal sealed class MemberAccess
    {
        private const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private readonly IEngine engine;
        private readonly Dictionary<(Type, string), MemberInfo?> members = new Dictionary<(Type, string), MemberInfo?>();

        public MemberAccess(IEngine engine)
        {
            this.engine = engine;
        }

        /// <summary>Null if a member is missing, or if a reference on the way is null or destroyed.</summary>
        public object? Get(object root, IReadOnlyList<string> path)
        {
            object? value = root;
            for (int i = 0; i < path.Count && value != null; i++)
            {
                value = Get(value, path[i]);
            }
            return value;
        }

        /// <summary>Call it only where <see cref="Get(object, IReadOnlyList{string})"/> gives a value.</summary>
        public void Set(object holder, IReadOnlyList<string> path, object value, int start = 0)
        {
            if (start < path.Count - 1)
            {
                object inner = Get(holder, path[start])!;
                Set(inner, path, value, start + 1);
                if (!inner.GetType().IsValueType)
                {
                    return;
                }
                // Reflection has changed a copy of the struct.
                value = inner;
            }
            if (IndexIn(holder, path[start]) is int index)
            {
                ((IList)holder)[index] = value;
            }
            else if (Find(holder.GetType(), path[start]) is FieldInfo field)
            {
                field.SetValue(holder, value);
            }
            else if (Find(holder.GetType(), path[start]) is PropertyInfo property && property.CanWrite)
            {
                property.SetValue(holder, value);
            }
        }

        private static int? IndexIn(object holder, string name) =>
            holder is IList list && int.TryParse(name, NumberStyles.None, CultureInfo.InvariantCulture, out int index) && index < list.Count
                ? index
                : (int?)null;

        private static bool WasNamed(FieldInfo field, string name) => field.CustomAttributes.Any(attribute =>
            attribute.AttributeType.Name == "FormerlySerializedAsAttribute" && attribute.ConstructorArguments.Any(argument => name.Equals(argument.Value)));

        private object? Get(object holder, string name)
        {
            if (!engine.Exists(holder))
            {
                return null;
            }
            return IndexIn(holder, name) is int index ? ((IList)holder)[index] : Find(holder.GetType(), name) switch
            {
                FieldInfo field => field.GetValue(holder),
                PropertyInfo property => property.GetValue(holder),
                _ => null,
            };
        }

        /// <summary>A property comes last, as a script's getter may do more than give a value. Unity's own components have no fields.</summary>
        private MemberInfo? Find(Type type, string name)
        {
            if (!members.TryGetValue((type, name), out MemberInfo? member))
            {
                for (Type? level = type; level != null && member == null; level = level.BaseType)
                {
                    FieldInfo[] fields = level.GetFields(Declared);
                    member = Array.Find(fields, field => field.Name == name || field.Name == $"<{name}>k__BackingField")
                        ?? Array.Find(fields, field => WasNamed(field, name))
                        ?? (MemberInfo?)Array.Find(level.GetProperties(Declared), property => property.Name == name && property.CanRead);
                }
                members[(type, name)] = member;
            }
            return member;
        }
    }
}
