/* Breadth-first search for the miner. quick_search.py compiles this with MOST_TABLES.
 *
 * A table is its cells in reading order. A card is 16 * suit + rank, and 0 is a gap.
 */
#include <stdint.h>
#include <string.h>

enum { TWO = 2, SUIT = 16, ROWS = 4, CELLS = 56, BUCKETS = 4 * MOST_TABLES, NO_WIN = -1, TOO_LARGE = -2 };
typedef struct { uint8_t cells[CELLS], card, place; int parent; } Node;

static Node nodes[MOST_TABLES + CELLS];
static struct { int search, node; } buckets[BUCKETS]; /* stamped, so that they need no clearing */
static int searches, count;

/* Counts the node that stands ready after the last, unless this search has met its table. */
static void keep_if_new(void) {
    const Node *node = &nodes[count];
    uint64_t words[CELLS / 8], hash = 0;
    memcpy(words, node->cells, CELLS);
    for (int n = 0; n < CELLS / 8; n++) hash = (hash ^ hash >> 31 ^ words[n]) * 0x9E3779B97F4A7C15u;
    int bucket = (hash >> 40) % BUCKETS;
    for (; buckets[bucket].search == searches; bucket = (bucket + 1) % BUCKETS)
        if (!memcmp(nodes[buckets[bucket].node].cells, node->cells, CELLS)) return;
    buckets[bucket].search = searches, buckets[bucket].node = count++;
}

static void reach(int parent, int card, int place) {
    Node *node = &nodes[count];
    *node = nodes[parent];
    *(uint8_t *)memchr(node->cells, card, CELLS) = 0;
    node->cells[place] = node->card = card, node->place = place, node->parent = parent;
    keep_if_new();
}

static int is_won(const uint8_t *cells, int columns) {
    for (int row = 0; row < ROWS; row++, cells += columns)
        for (int column = 0; column < columns - 1; column++)
            if (cells[column] != cells[0] / SUIT * SUIT + TWO + column) return 0;
    return 1;
}

static int may_move(const uint8_t *cells, int columns, int card, int home_twos_move) {
    return home_twos_move || card % SUIT != TWO || ((uint8_t *)memchr(cells, card, CELLS) - cells) % columns;
}

static void expand(int parent, int columns, int two_way, int home_twos_move) {
    const uint8_t *cells = nodes[parent].cells;
    for (int gap = 0; gap < ROWS * columns; gap++) {
        if (cells[gap]) continue;
        int column = gap % columns, left = column ? cells[gap - 1] : 0;
        int right = two_way && column < columns - 1 ? cells[gap + 1] : 0;
        for (int two = TWO; !column && two < ROWS * SUIT; two += SUIT)
            if (may_move(cells, columns, two, home_twos_move)) reach(parent, two, gap);
        if (left && left % SUIT < columns) reach(parent, left + 1, gap);
        if (right % SUIT > TWO && may_move(cells, columns, right - 1, home_twos_move)) reach(parent, right - 1, gap);
    }
}

static void set_start(const uint8_t *start, int columns) {
    memcpy(nodes[0].cells, start, ROWS * columns);
    memset(nodes[0].cells + ROWS * columns, 0, CELLS - ROWS * columns);
}

/* Writes the way to a node backwards, a card and a place for each move, and returns its length. */
static int write_line(int node, uint8_t *line) {
    int length = 0;
    for (; node; node = nodes[node].parent, length++) *line++ = nodes[node].card, *line++ = nodes[node].place;
    return length;
}

int shortest_win(const uint8_t *start, int columns, int two_way, int home_twos_move, int limit, uint8_t *line) {
    searches++, count = 1;
    set_start(start, columns);
    for (int next = 0; next < count; next++) {
        if (is_won(nodes[next].cells, columns)) return write_line(next, line);
        if (count > limit) return TOO_LARGE;
        expand(next, columns, two_way, home_twos_move);
    }
    return NO_WIN;
}
