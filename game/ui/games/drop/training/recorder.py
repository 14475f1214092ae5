"""Notes each finished game for the progress page and the daily review."""

from game.view import Layer, Outcome, Session

NOT_OWN_PLAY = frozenset({"bot", "modded", "reloaded", "rewound", "scenario", "stepped"})


class Recorder(Layer):
    """It draws nothing. Its work is imported at the first result, so that no game starts later for it."""

    session: Session

    def suits(self) -> bool:
        return self.session is not None and not (self.modded or self.world.mode.practice)

    def on_tick(self) -> bool:
        return False

    def on_finished(self, outcome: Outcome) -> None:
        from game.solvers.drop.analysis import Analysis
        from game.ui.games.drop.training import history
        from game.ui.games.drop.training.backlog import Backlog

        counts, mode = history.counts_of(self.world), self.world.mode.name
        is_own = len(self.session.people) == 1 and NOT_OWN_PLAY.isdisjoint(outcome.marks)
        if is_own and counts["pieces"] >= history.FEWEST_PIECES and "drill" not in self.world.mode.labels:
            history.add(self.shell, history.today(), mode, counts)
            Backlog.of(self.shell).add(self.shell, Analysis(self.session.timeline, self.world.seat), mode)

    def update(self, seconds: float) -> bool:
        if not self.session.over:
            return False
        from game.ui.games.drop.training.backlog import Backlog

        backlog = Backlog.of(self.shell)
        backlog.work()
        return bool(backlog)
