#nullable enable
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    public sealed unsafe partial class Crowd
    {
        /// <summary>Units with one goal gather round it. Each order replaces the one before.</summary>
        public void MoveTo(uint unit, Location goal)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_move_to(call.Write(this), unit, goal));
        }

        /// <summary>
        /// Walks to the start of one of the level's routes and along it, and waits at its stops. A loop never ends;
        /// nor does a <paramref name="patrol"/>, which is walked there and back.
        /// </summary>
        public void Follow(uint unit, PlacedRoute route, bool patrol = false)
        {
            using var call = Call.Begin();
            byte* name = call.Text(Call.Given(route, "the route").Name);
            Check(Native.cairn_crowd_follow_route(call.Write(this), unit, name, Native.Flag(patrol)));
        }

        /// <summary>
        /// Judges a drawn line as <see cref="Navigator.Validate"/> does, with the crowd's doors and conditions, and
        /// follows as much of it as can be walked.
        /// </summary>
        public QueryResult Follow(
            uint unit, IReadOnlyList<Location> line, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Location* points = call.Copy(line, out int count);
            Check(Native.cairn_crowd_follow_line(
                call.Write(this), unit, points, count, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>It arrives each time that it catches up.</summary>
        public void Chase(uint unit, uint quarry)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_chase(call.Write(this), unit, quarry));
        }

        /// <summary>It comes to rest where it is.</summary>
        public void Stop(uint unit)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_stop(call.Write(this), unit));
        }

        /// <summary>As for a player: it walks that way at up to its speed, and gives way to nobody.</summary>
        public void SetVelocity(uint unit, WorldVector velocity)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_set_velocity(call.Write(this), unit, velocity));
        }

        /// <summary>Moves it there by force, clear of walls and others. It keeps its order.</summary>
        public void Place(uint unit, Location at)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_place(call.Write(this), unit, at));
        }

        /// <summary>In cells a second, 0.01 to 100, in place of its agent's.</summary>
        public void SetSpeed(uint unit, double speed)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_set_speed(call.Write(this), unit, speed));
        }

        /// <summary>While it is idle it then steps aside for nobody. Others go round, or are blocked.</summary>
        public void HoldGround(uint unit, bool holds = true)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_hold_ground(call.Write(this), unit, Native.Flag(holds)));
        }

        /// <summary>The closed layers that are open to this unit.</summary>
        public void SetKeys(uint unit, IReadOnlyList<string> keys)
        {
            using var call = Call.Begin();
            byte** names = call.Texts(keys, out int count);
            Check(Native.cairn_crowd_set_keys(call.Write(this), unit, names, count));
        }

        /// <summary>
        /// It then waits at the start of each jump, drop, leap and link, until <see cref="FinishMove"/>.
        /// </summary>
        public void PlayMoves(uint unit, bool plays = true)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_play_moves(call.Write(this), unit, Native.Flag(plays)));
        }

        /// <summary>Puts it on its landing. Does nothing unless it is on such a move.</summary>
        public void FinishMove(uint unit)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_finish_move(call.Write(this), unit));
        }
    }
}
