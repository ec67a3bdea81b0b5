from game.play.blackjack.replay import Replay, can_replay
from tests.helpers import open_profile, play_rounds


def test_every_round_replays_to_its_net_and_a_spoiled_one_is_refused(tmp_path):
    profile = open_profile(tmp_path)
    play_rounds(profile, "casino", 40)
    for record in profile.history.rounds():
        replay = Replay(record)
        replay.deal()
        while move := replay.next_move:
            replay.act(move)
        assert (replay.table.view.net, can_replay(record)) == (record.net, True)
        assert not can_replay(record._replace(cards=record.cards[:-3]))
        assert not can_replay(record._replace(actions=f"{record.actions} stand"))
