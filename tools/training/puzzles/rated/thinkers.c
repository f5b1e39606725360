/* The thinkers. thinkers.py describes them, and compiles this with MOST_TABLES and MOST_MOVES. */
#include <math.h>
#include <stdlib.h>

#include "../quick_search.c"

enum { BLUR = 6, RANKINGS = 2 * (CELLS + 2 * ROWS) + BLUR };
typedef struct { int columns, two_way; double look; unsigned short random[3]; } Thinker;

/* The tables that wait to be looked at, as a stack for each ranking. */
static int tops[RANKINGS], under[MOST_TABLES + CELLS];

/* Cards home + 2 × live gaps; 0 if no gap is live. */
static int worth(const uint8_t *cells, const Thinker *thinker) {
    int columns = thinker->columns, home = 0, live = 0;
    for (int row = 0; row < ROWS; row++, cells += columns) {
        int column = 0;
        while (cells[column] == cells[0] / SUIT * SUIT + TWO + column) column++;
        for (home += column; column < columns; column++)
            live += !cells[column] && (!column || (cells[column - 1] && cells[column - 1] % SUIT < columns) ||
                                       (thinker->two_way && column < columns - 1 && cells[column + 1] % SUIT > TWO));
    }
    return live ? home + 2 * live : 0;
}

static int best_waiting(void) {
    for (int ranking = RANKINGS; ranking--;)
        if (tops[ranking]) {
            int node = tops[ranking];
            tops[ranking] = under[node];
            return node;
        }
    return 0;
}

/* The node to go to from `here`, which is the last: a win if it sees one, or else one move on. 0 if stuck. */
static int think(int here, Thinker *thinker) {
    int looks = -thinker->look * log(1 - erand48(thinker->random)), node = here;
    if (!looks) {
        expand(here, thinker->columns, thinker->two_way, 0);
        if (count > here + 1) return here + 1 + nrand48(thinker->random) % (count - here - 1);
    }
    memset(tops, 0, sizeof tops);
    do {
        int found = count;
        expand(node, thinker->columns, thinker->two_way, 1);
        for (; found < count; found++) {
            if (is_won(nodes[found].cells, thinker->columns)) return found;
            int value = worth(nodes[found].cells, thinker);
            int ranking = 2 * value + nrand48(thinker->random) % BLUR;
            if (value) under[found] = tops[ranking], tops[ranking] = found;
        }
        node = best_waiting();
    } while (node && --looks > 0 && count < MOST_TABLES);
    while (node && nodes[node].parent != here) node = nodes[node].parent;
    return node;
}

/* The game so far is the first nodes, so no search leads back into it. Returns the won node, or 0. */
static int play(Thinker *thinker) {
    for (int here = 0; here < MOST_MOVES; here++) {
        searches++;
        for (count = 0; count <= here;) keep_if_new();
        int node = think(here, thinker);
        if (!node || is_won(nodes[node].cells, thinker->columns)) return node;
        nodes[here + 1] = nodes[node];
    }
    return 0;
}

/* Returns the games won, and writes the shortest of them with its length. */
int thinker_wins(const uint8_t *start, int columns, int two_way, double look, uint64_t seed, int games,
                 uint8_t *line, int *length) {
    Thinker thinker = {columns, two_way, look, {seed, seed >> 16, seed >> 32}};
    static uint8_t latest[2 * MOST_TABLES];
    int wins = 0;
    set_start(start, columns);
    while (games--) {
        int node = play(&thinker), moves = write_line(node, latest);
        if (node && moves <= MOST_MOVES && (!wins++ || moves < *length)) memcpy(line, latest, 2 * (*length = moves));
    }
    return wins;
}
