#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Cairn
{
    /// <summary>
    /// What a query gave, in managed memory. Pass one as a query's <c>into</c> to use it again: all that it held is
    /// replaced, and nothing is allocated once it has held as many points.
    /// </summary>
    public class QueryResult
    {
        private byte[] reasonBytes = Array.Empty<byte>();
        private int reasonLength;
        private string? reason;
        private List<string>? layers;
        private List<int>? inTurn;

        /// <summary>Yes, or which kind of no.</summary>
        public QueryStatus Status { get; private set; } = QueryStatus.Unreachable;
        /// <summary>As in the editor: a plain cell costs 10.</summary>
        public double Cost { get; private set; }
        /// <summary>Along the points of a line or of a smoothed path.</summary>
        public double SmoothCost { get; private set; }
        /// <summary>A path from its start to its end, or the surfaces that were asked for.</summary>
        public List<Waypoint> Points { get; } = new List<Waypoint>();
        /// <summary>Which of several goals a path leads to.</summary>
        public int Goal { get; private set; }
        /// <summary>How many a path by turns takes.</summary>
        public int Turns { get; private set; }
        /// <summary>The turn in which each of its points is reached, from 1.</summary>
        public List<int> InTurn => inTurn ??= new List<int>();
        /// <summary>What its last turn may still spend.</summary>
        public double Left { get; private set; }
        /// <summary>What <see cref="Reason"/> is about, for a line or for sight.</summary>
        public Waypoint? Obstacle { get; private set; }
        /// <summary>Of <see cref="Navigator.SurfaceAt"/>. The last is its terrain.</summary>
        public List<string> Layers => layers ??= new List<string>();

        /// <summary>For people, such as "fence at (4, 7) blocks cart". The string is made when it is read.</summary>
        public string Reason =>
            reason ??= reasonLength == 0 ? "" : Encoding.UTF8.GetString(reasonBytes, 0, reasonLength);

        internal static unsafe QueryResult From(Call call, QueryResult? into)
        {
            into ??= new QueryResult();
            into.Fill(call.Answer);
            return into;
        }

        internal static unsafe void CopyPoints(Native.cairn_result* result, List<Waypoint> into)
        {
            into.Clear();
            for (int i = 0; i < result->count; ++i) into.Add(result->points[i]);
        }

        private protected unsafe void Fill(Native.cairn_result* result)
        {
            (Status, Cost, Goal) = (result->status, result->cost, result->goal);
            SmoothCost = result->smooth_cost;
            Obstacle = result->has_obstacle != 0 ? result->obstacle : null;
            CopyPoints(result, Points);

            (Turns, Left) = (result->turns, result->left);
            inTurn?.Clear();
            for (int i = 0; Turns > 0 && i < result->point_turn_count; ++i) InTurn.Add(result->point_turns[i]);

            layers?.Clear();
            for (int i = 0; i < result->layer_count; ++i) Layers.Add(Utf8.DecodeName(result->layers[i]));

            int length = Utf8.Length(result->reason);
            if (reasonBytes.Length < length) reasonBytes = new byte[2 * length];
            for (int i = 0; i < length; ++i) reasonBytes[i] = result->reason[i];
            (reason, reasonLength) = (null, length);
        }
    }
}
