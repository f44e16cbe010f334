"""A bot that sits on its tiles. Try: tilerummy arena examples.patient_bot:play greedy"""

import tilerummy as tr


def play(view: tr.PlayerView) -> tr.Action:
    best = tr.best_play(view.position, tidy=False)
    if best is None:
        return tr.Draw()
    goes_out = len(best.tiles) == len(view.rack)
    rival_sizes = [size for seat, size in enumerate(view.rack_sizes) if seat != view.seat]
    in_danger = min(rival_sizes) <= 1 or view.pool_size == 0
    if goes_out or in_danger or not view.has_opened:
        return tr.Play(best.table)
    return tr.Draw()
