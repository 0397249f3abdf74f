"""A tournament's table."""

from oware_handheld.model.tournament import WIN

if False:  # for the type checker alone
    from oware_handheld.model.tournament import Tournament

    Scores = list[dict[int, int]]  # what each player has scored against each other, in the games that count
    Standing = tuple[int, int, int, int]  # a rank, or 0 for none; the player; their score; and their tie-break


def scores_of(tournament: "Tournament") -> "tuple[Scores, list[int]]":
    """Also return the players who are left out.

    Someone who has withdrawn before playing half of their games is left out, with those games. If they have played
    more, they lose the rest. Chess tournaments do the same.
    """
    count = len(tournament.players)
    scores: Scores = [{} for _ in range(count)]
    for game, result in enumerate(tournament.results):
        if result:
            south, north = tournament.pairing(game)
            scores[south][north], scores[north][south] = WIN + 1 - result, result - 1
    gone = [player for player in range(count) if tournament.withdrawn >> player & 1]
    left_out = [player for player in gone if 2 * len(scores[player]) < count - 1]
    for player in gone:
        for other in range(count):
            if player in left_out or other in left_out:
                scores[player].pop(other, None)
                scores[other].pop(player, None)
            elif other != player and other not in scores[player]:
                scores[player][other], scores[other][player] = 0, 0 if other in gone else WIN
    return scores, left_out


def standings(scores: "Scores", left_out: list[int]) -> "list[Standing]":
    """Equal scores are parted by the tie-break, then by the games among those still level, and then by the wins.

    The tie-break is Sonneborn-Berger's: each game's score times that opponent's total, added up.
    """
    totals = [sum(own.values()) for own in scores]
    merits = [(total, sum([own[other] * totals[other] for other in own])) for total, own in zip(totals, scores)]
    order = []
    for player, own in enumerate(scores):
        among_equals = sum([own[other] for other in own if merits[other] == merits[player]])
        order.append((player not in left_out, merits[player], among_equals, list(own.values()).count(WIN), -player))
    order.sort(reverse=True)
    table: list[Standing] = []
    for at, (counts, merit, _, _, player) in enumerate(order):
        rank = table[-1][0] if at and order[at - 1][:-1] == order[at][:-1] else at + 1
        table.append((rank * counts, -player, merit[0], merit[1]))
    return table
