#nullable enable

using System;
using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>
    /// Turns a terrain into heightmaps that each fit into a message. Unity's holes are cells, but the protocol's are
    /// samples, and such a hole takes the triangles of all four cells around it. So a hole's lowest corner is left out,
    /// which both its triangles have, and a mesh puts back the neighbouring cells that have a surface.
    /// </summary>
    internal static class TerrainShapes
    {
        private const int CellsPerTile = 1024;

        /// <summary>Each shape, with its transform from the terrain's lowest corner.</summary>
        public static IEnumerable<(JsonObject Shape, Matrix Transform)> Of(TerrainSamples terrain)
        {
            int cells = terrain.Heights.GetLength(0) - 1;
            Matrix scale = Matrix.Scaling(new Vector(terrain.Size.X / cells, 1, terrain.Size.Z / cells));
            for (int z = 0; z < cells; z += CellsPerTile)
            {
                for (int x = 0; x < cells; x += CellsPerTile)
                {
                    int columns = Math.Min(CellsPerTile, cells - x) + 1;
                    int rows = Math.Min(CellsPerTile, cells - z) + 1;
                    var middle = new Vector(x + ((columns - 1) / 2f), 0, z + ((rows - 1) / 2f));
                    yield return (Tile(terrain, x, z, columns, rows), scale.At(scale.Apply(middle)));
                }
            }
            float[] rims = Rims(terrain, cells);
            if (rims.Length > 0)
            {
                yield return (new JsonObject("shape") { ["kind"] = "mesh", ["vertices"] = rims }, scale);
            }
        }

        private static JsonObject Tile(TerrainSamples terrain, int left, int bottom, int columns, int rows)
        {
            float[] heights = new float[columns * rows];
            for (int i = 0; i < heights.Length; i++)
            {
                int x = left + (i % columns);
                int z = bottom + (i / columns);
                heights[i] = IsHole(terrain, x, z) ? float.NaN : terrain.Heights[z, x] * terrain.Size.Y;
            }
            return new JsonObject("shape") { ["kind"] = "heightmap", ["columns"] = columns, ["rows"] = rows, ["heights"] = heights };
        }

        private static bool IsHole(TerrainSamples terrain, int x, int z) =>
            z < terrain.HasSurface.GetLength(0) && x < terrain.HasSurface.GetLength(1) && !terrain.HasSurface[z, x];

        private static float[] Rims(TerrainSamples terrain, int cells)
        {
            (int X, int Z)[] corners = { (0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0) };
            var vertices = new List<float>();
            for (int z = 0; z < cells; z++)
            {
                for (int x = 0; x < cells; x++)
                {
                    if (!IsHole(terrain, x, z) && (IsHole(terrain, x + 1, z) || IsHole(terrain, x, z + 1) || IsHole(terrain, x + 1, z + 1)))
                    {
                        foreach ((int right, int ahead) in corners)
                        {
                            vertices.AddRange(new[] { x + right, terrain.Heights[z + ahead, x + right] * terrain.Size.Y, z + ahead });
                        }
                    }
                }
            }
            return vertices.ToArray();
        }
    }
}
