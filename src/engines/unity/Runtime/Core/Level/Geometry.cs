#nullable enable

using System;

namespace Sightline.Core
{
    internal readonly struct Vector
    {
        public readonly float X;
        public readonly float Y;
        public readonly float Z;

        public Vector(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public float this[int axis] => axis == 0 ? X : axis == 1 ? Y : Z;

        /// <summary>The largest coordinate, without its sign. It is NaN if any is.</summary>
        public float Largest => Math.Max(Math.Abs(X), Math.Max(Math.Abs(Y), Math.Abs(Z)));

        public static Vector operator +(Vector a, Vector b) => new Vector(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        public static Vector operator -(Vector a, Vector b) => new Vector(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        public static Vector operator *(Vector a, float factor) => new Vector(a.X * factor, a.Y * factor, a.Z * factor);

        public bool IsSameAs(Vector other) => X == other.X && Y == other.Y && Z == other.Z;

        public float Dot(Vector b) => (X * b.X) + (Y * b.Y) + (Z * b.Z);

        public Vector Cross(Vector b) => new Vector((Y * b.Z) - (Z * b.Y), (Z * b.X) - (X * b.Z), (X * b.Y) - (Y * b.X));
    }

    internal readonly struct Quaternion
    {
        public static readonly Quaternion Identity = new Quaternion(default, 1);

        public readonly Vector Axis;
        public readonly float W;

        /// <param name="axis">The parts x, y and z.</param>
        public Quaternion(Vector axis, float w)
        {
            Axis = axis;
            W = w;
        }

        public Quaternion Inverse => new Quaternion(Axis * -1, W);

        public static Quaternion AboutY(float radians) =>
            new Quaternion(new Vector(0, (float)Math.Sin(radians / 2), 0), (float)Math.Cos(radians / 2));

        public Vector Rotate(Vector v) => v + (Axis.Cross(Axis.Cross(v) + (v * W)) * 2);

        public Matrix Rotate(in Matrix m) => new Matrix(Rotate(m.X), Rotate(m.Y), Rotate(m.Z), Rotate(m.Origin));
    }

    /// <summary>An affine transform, as the images of the three axes and of the origin.</summary>
    internal readonly struct Matrix
    {
        public static readonly Matrix Identity = Scaling(new Vector(1, 1, 1));

        public readonly Vector X;
        public readonly Vector Y;
        public readonly Vector Z;
        public readonly Vector Origin;

        public Matrix(Vector x, Vector y, Vector z, Vector origin)
        {
            X = x;
            Y = y;
            Z = z;
            Origin = origin;
        }

        public float Determinant => X.Dot(Y.Cross(Z));

        public bool IsFinite => X.Largest + Y.Largest + Z.Largest + Origin.Largest < float.PositiveInfinity;

        public static Matrix Scaling(Vector s) => new Matrix(new Vector(s.X, 0, 0), new Vector(0, s.Y, 0), new Vector(0, 0, s.Z), default);

        public static Matrix operator *(in Matrix a, in Matrix b) => new Matrix(a.Turn(b.X), a.Turn(b.Y), a.Turn(b.Z), a.Apply(b.Origin));

        public Matrix At(Vector origin) => new Matrix(X, Y, Z, origin);

        public Vector Apply(Vector point) => Turn(point) + Origin;

        public bool IsSameAs(in Matrix other) =>
            Origin.IsSameAs(other.Origin) && X.IsSameAs(other.X) && Y.IsSameAs(other.Y) && Z.IsSameAs(other.Z);

        /// <summary>Whether the axes differ by no more than the rounding that a rotation leaves in them.</summary>
        public bool HasAxesOf(in Matrix other) => IsNear(X, other.X) && IsNear(Y, other.Y) && IsNear(Z, other.Z);

        public float[] ToArray() => new[] { X.X, X.Y, X.Z, Y.X, Y.Y, Y.Z, Z.X, Z.Y, Z.Z, Origin.X, Origin.Y, Origin.Z };

        private static bool IsNear(Vector a, Vector b) => (a - b).Largest <= 1e-4f * a.Largest;

        private Vector Turn(Vector v) => (X * v.X) + (Y * v.Y) + (Z * v.Z);
    }
}
