/* How the simulated players use the arcade's powers. powers.py describes it. */
#include <stdlib.h>

#include "players.c"

enum { SWAP, WILD, MAGNET, PARK, SLIDE, HOP };

static int reaches(const Terms *terms, const Table *table, int power, int from, int to) {
    int card = table->at[from], row = to / STRIDE, is_end = to % STRIDE == terms->top;
    switch (power) {
    case SWAP: return table->at[to] != GAP && to > from;
    case WILD: return table->at[to] == GAP;
    case MAGNET:
        return to == first_slot(terms, row) + run_length(terms, table, row) &&
               (to % STRIDE == 1 ? RANK(card) == TWO : card == card_after_left(terms, table, to));
    case PARK: return RANK(card) == terms->top && is_end;
    case SLIDE: return row == from / STRIDE && is_end;
    default: return abs(row - from / STRIDE) <= 1 && abs(to % STRIDE - from % STRIDE) <= 1;
    }
}

static Table after_power(Table table, int power, Move move) {
    int from = table.slot_of[move.card];
    if (power == SLIDE) memmove(table.at + from, table.at + from + 1, move.slot - from);
    else table.at[from] = table.at[move.slot];
    table.at[move.slot] = move.card;
    index_table(&table);
    return table;
}

static int prospect_of_power(const Terms *terms, Table table) {
    Move moves[MOST_CHOICES];
    int best = worth(terms, &table), count = list_moves(terms, &table, moves);
    if (!terms->sight) return count > 0;
    while (count-- && terms->sight > 1) {
        int found = prospect(terms, &table, moves[count], terms->sight - 1);
        if (found > best) best = found;
    }
    return best;
}

/* `powers` has a bit for each power at hand. Returns the one to use, or -1 if none gains anything. */
static int choose_power(const Terms *terms, const Table *table, int powers, uint64_t *random, Move *chosen) {
    int loose[SLOTS], count = 0, choice = -1, ties = 0, best = terms->sight ? worth(terms, table) + 1 : 1;
    for (int row = 0; row < ROWS; row++)
        for (int slot = first_slot(terms, row) + run_length(terms, table, row); table->at[slot] != WALL; slot++)
            loose[count++] = slot;
    for (int power = 0; powers >> power; power++)
        for (int pair = 0; powers >> power & 1 && pair < count * count; pair++) {
            int from = loose[pair / count], to = loose[pair % count];
            if (from == to || table->at[from] == GAP || !reaches(terms, table, power, from, to)) continue;
            Move move = {table->at[from], to};
            int found = prospect_of_power(terms, after_power(*table, power, move));
            if (found > best) best = found, ties = 0;
            if (found == best && random_word(random) % ++ties == 0) choice = power, *chosen = move;
        }
    return choice;
}

int power_to_use(const Terms *terms, const uint8_t *slots, uint64_t random, int powers, Move *chosen) {
    Table table = table_of(slots);
    return choose_power(terms, &table, powers, &random, chosen);
}

static int brings_home_in(const Terms *terms, Table *table, int length, int cards, Move *line) {
    if (!length) return home(terms, table) > cards;
    Move moves[MOST_CHOICES];
    for (int n = list_moves(terms, table, moves); n--;) {
        Move back = play(table, *line = moves[n]);
        int found = brings_home_in(terms, table, length - 1, cards, line + 1);
        play(table, back);
        if (found) return 1;
    }
    return 0;
}

/* The shortest line within sight that brings a card home. Returns its length, or 0. */
int way_home(const Terms *terms, const uint8_t *slots, Move *line) {
    Table table = table_of(slots);
    for (int length = 1; length <= terms->sight; length++)
        if (brings_home_in(terms, &table, length, home(terms, &table), line)) return length;
    return 0;
}
