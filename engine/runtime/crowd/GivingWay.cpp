#include "engine/runtime/crowd/GivingWay.h"

#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/crowd/Lane.h"
#include "engine/runtime/crowd/Refuge.h"

namespace cairn::crowds {
namespace {

// In beats.
constexpr double turnLength = 20; ///< for which one stream has a door
constexpr double patienceInQueue = 4;
constexpr double patienceWithNoEnd = 90;
constexpr int mostAsks = 80;

double turnOf(const Unit& unit) {
    return turnLength / unit.build.speed;
}

bool goesFirst(const Yield& one, const Yield& other) {
    return one.episode != other.episode ? one.episode < other.episode : one.serial > other.serial;
}

/// Whether the blocker will not move before the unit does.
bool waitsFor(const CrowdState& crowd, const Unit& blocker, const Unit& unit) {
    constexpr int longestRing = 24;
    if (blocker.stuck <= 0) return false;
    if (dot(blocker.wish, unit.wish) < 0 && dot(blocker.wish, unit.centre() - blocker.centre()) > 0) return true;
    const Unit* next = &blocker;
    for (int count = 0; count < longestRing && next->stuck > 0 && next->blocker != noSlot; ++count)
        if (next = &crowd.units[next->blocker]; next == &unit) return true;
    return false;
}

void stepAside(CrowdState& crowd, Unit& unit, const Unit& asker, Unit& winner, Refuge refuge) {
    Yield yield{.serial = ++crowd.lastSerial, .exit = refuge.exit};
    yield.heading = unit.yield ? unit.yield->heading : unit.hasReported ? Point{} : unit.wish;
    yield.way.restart(std::move(refuge.way));
    if (asker.yield) {
        yield.episode = asker.yield->episode;
        yield.winner = asker.yield->winner;
        yield.asker = {asker.id, refuge.askerMileage};
        yield.askerSerial = asker.yield->serial;
        if (refuge.winnerMileage > yield.winner.mileage)
            yield.winner.mileage = *refuge.winnerMileage;
        else
            yield.exit = asker.yield->exit;
    } else {
        yield.episode = yield.serial;
        yield.winner = {asker.id, refuge.askerMileage};
    }
    ++winner.asks;
    crowd.setYield(unit, std::move(yield));
}

void sendAside(CrowdState& crowd, Unit& asker, Unit& blocker) {
    Unit* winner = asker.yield ? crowd.find(asker.yield->winner.to) : nullptr;
    if (!winner) winner = &asker;
    // The asker is going past this very unit to make room for it, so going past the asker would undo that.
    const bool isMutual =
        asker.yield && (winner == &blocker || asker.yield->asker.to == blocker.id) && winner->asks > 4;
    if (std::optional<Refuge> refuge = findRefuge(crowd, {blocker, asker, *winner, isMutual}))
        stepAside(crowd, blocker, asker, *winner, std::move(*refuge));
    else if (!asker.yield)
        goRound(crowd, asker, blocker);
    else if (crowd.setYield(asker, std::nullopt); ++winner->asks > mostAsks / 4)
        goRound(crowd, *winner, &asker == winner ? blocker : asker);
}

void contest(CrowdState& crowd, Unit& one, Unit& other) {
    Unit& older = one.waitingSince <= other.waitingSince ? one : other;
    Unit& younger = &older == &one ? other : one;
    const bool isOverdue = younger.waitingSince - older.waitingSince > turnOf(older);
    std::optional<Refuge> forYounger = findRefuge(crowd, {younger, older, older, isOverdue}), forOlder;
    if (!forYounger)
        forOlder = findRefuge(crowd, {older, younger, younger});
    else if (!isOverdue || forYounger->passesAsker)
        forOlder = findRefuge(crowd, {older, younger, younger, false, forYounger->cost - 0.5});
    if (forOlder && (!forYounger || forOlder->cost < forYounger->cost - 0.5))
        stepAside(crowd, older, younger, younger, std::move(*forOlder));
    else if (forYounger)
        stepAside(crowd, younger, older, older, std::move(*forYounger));
    else
        goRound(crowd, younger, older);
}

bool hasYetToPass(const Unit& passer, const Way& way, const Debt& debt, const Unit& unit) {
    return !way.isDone() && way.mileage < debt.mileage + 0.7 * (passer.build.radius + unit.build.radius);
}

/// Lets the rest of a stream through as well, by waiting for the next of it.
bool waitForFollower(CrowdState& crowd, Unit& unit) {
    constexpr double nearBehind = 2.5;
    Yield& yield = *unit.yield;
    Body exit = crowd.ground.bodyAt(unit, unit.at);
    exit.centre = unit.centreAt(yield.exit);
    bool found = false;
    crowd.bodies.forEachNear(exit.centre, nearBehind + unit.build.radius, [&](BodyGrid::Index index, const Body& body) {
        const Unit& follower = crowd.units[CrowdState::slotOf(index)];
        if (found || !follower.isWalking() || follower.hasReported || follower.stuck > follower.beat() ||
            !exit.isLevelWith(body) || dot(follower.wish, yield.heading) > 0)
            return;
        const Lane::Passing passing = Lane(crowd, follower, follower.way).passing(exit, false, 2 * nearBehind);
        if (passing.spare >= 0 || passing.mileage < follower.way.mileage + 0.1) return;
        yield.winner = {follower.id, passing.mileage};
        found = true;
    });
    return found;
}

} // namespace

void askForWay(CrowdState& crowd, Unit& unit, Unit& blocker) {
    if (blocker.crossing || (!unit.yield && settleBeside(crowd, unit, blocker))) return;
    const bool isImpatient = unit.stuck > patienceInQueue * unit.beat();
    if (blocker.isImmovable()) {
        if (unit.yield)
            crowd.setYield(unit, std::nullopt);
        else if (blocker.errand != Errand::Drive || blocker.drive == Point{} || isImpatient)
            goRound(crowd, unit, blocker);
    } else if (unit.asks > mostAsks && crowd.now - unit.waitingSince > patienceWithNoEnd * unit.beat() && !unit.yield) {
        unit.asks = mostAsks / 2;
        goRound(crowd, unit, blocker);
    } else if (blocker.isSteppingAside()) {
        if (unit.yield && goesFirst(*unit.yield, *blocker.yield) && waitsFor(crowd, blocker, unit))
            sendAside(crowd, unit, blocker);
    } else if (!blocker.isWalking()) {
        const bool isQueue = blocker.yield ? dot(blocker.yield->heading, unit.wish) > 0 : !blocker.way.isDone();
        if (unit.yield || !isQueue || isImpatient) sendAside(crowd, unit, blocker);
    } else if (unit.yield || unit.errand == Errand::Drive || (blocker.hasReported && !unit.hasReported)) {
        if (blocker.stuck > 0 && (dot(blocker.wish, unit.wish) < 0 || isImpatient || waitsFor(crowd, blocker, unit)))
            sendAside(crowd, unit, blocker);
    } else if (!waitsFor(crowd, blocker, unit)) {
        if (dot(blocker.wish, unit.wish) > 0) blocker.waitingSince = std::min(blocker.waitingSince, unit.waitingSince);
    } else if (unit.hasReported && !blocker.hasReported) {
        sendAside(crowd, blocker, unit);
    } else {
        contest(crowd, unit, blocker);
    }
}

void resumeIfPassed(CrowdState& crowd, Unit& unit, double seconds) {
    Yield& yield = *unit.yield;
    if (yield.way.isDone()) yield.waited += seconds;
    const Unit* asker = yield.asker.to == 0 ? nullptr : crowd.find(yield.asker.to);
    const Unit* winner = crowd.find(yield.winner.to);
    const bool owesAsker = asker && asker->yield && asker->yield->serial == yield.askerSerial &&
                           hasYetToPass(*asker, asker->yield->way, yield.asker, unit);
    const bool owesWinner = winner && winner != &unit && (!winner->yield || winner->yield->episode == yield.episode) &&
                            (winner->errand == Errand::Drive ? yield.waited < 2 * unit.beat()
                                                             : hasYetToPass(*winner, winner->way, yield.winner, unit));
    if (yield.waited < turnOf(unit) && (owesAsker || owesWinner || (winner != &unit && waitForFollower(crowd, unit))))
        return;
    crowd.setYield(unit, std::nullopt);
}

} // namespace cairn::crowds
