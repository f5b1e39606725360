/* The simulated players. players.py describes them, and compiles this with MOST_MOVES and STREAM_WORDS.
 *
 * A card is 16 * suit + rank, and 0 is a gap. A slot is 16 * row + column + 1, so walls stand between the rows.
 */
#include <stdint.h>
#include <string.h>

enum { GAP = 0, WALL = 15, ACE = 1, TWO = 2, ROWS = 4, STRIDE = 16, SLOTS = 64, WIN = 1000, MOST_CHOICES = 20 };
enum { AFTER_RUNS, RANDOM, ROW_ENDS };
#define RANK(card) ((card) % STRIDE)

typedef struct { int top, fixed_heads, two_way, twos_first, redeals, gaps, sight; } Terms;
typedef struct { uint8_t card, slot; } Move;
typedef struct { uint8_t at[SLOTS], slot_of[SLOTS], gaps[ROWS]; } Table;

/* Marsaglia's xorshift, whose state must not be 0. */
static uint32_t random_word(uint64_t *state) {
    *state ^= *state << 13, *state ^= *state >> 7, *state ^= *state << 17;
    return *state * 0x9E3779B97F4A7C15u >> 32;
}

static int first_slot(const Terms *terms, int row) { return STRIDE * row + 1 + terms->fixed_heads; }

static void index_table(Table *table) {
    for (int slot = 0, gaps = 0; slot < SLOTS; slot++)
        if (table->at[slot] == GAP) table->gaps[gaps++] = slot;
        else table->slot_of[table->at[slot]] = slot;
}

static int run_length(const Terms *terms, const Table *table, int row) {
    const uint8_t *cards = table->at + first_slot(terms, row);
    if (RANK(cards[0]) != TWO || (terms->fixed_heads && cards[0] != cards[-1] + 1)) return 0;
    int length = 1;
    while (cards[length] == cards[0] + length) length++;
    return length;
}

static int home(const Terms *terms, const Table *table) {
    int cards = 0;
    for (int row = 0; row < ROWS; row++) cards += run_length(terms, table, row);
    return cards;
}

static int is_won(const Terms *terms, const Table *table) { return home(terms, table) == ROWS * (terms->top - 1); }

static int card_after_left(const Terms *terms, const Table *table, int gap) {
    int left = table->at[gap - 1];
    return left != GAP && RANK(left) < terms->top ? left + 1 : 0;
}

static int card_before_right(const Terms *terms, const Table *table, int gap) {
    int right = table->at[gap + 1];
    return terms->two_way && right != WALL && RANK(right) > TWO ? right - 1 : 0;
}

static int worth(const Terms *terms, const Table *table) {
    int cards = home(terms, table), live = 0;
    if (cards == ROWS * (terms->top - 1)) return WIN;
    for (int n = 0; n < ROWS; n++) {
        int gap = table->gaps[n];
        live += gap % STRIDE == 1 || card_after_left(terms, table, gap) || card_before_right(terms, table, gap);
    }
    return cards + 2 * live;
}

static int heads_a_row(const Terms *terms, const Table *table, int card) {
    return RANK(card) == TWO && table->slot_of[card] % STRIDE == 1 + terms->fixed_heads &&
           (!terms->fixed_heads || table->at[table->slot_of[card] - 1] == card - 1);
}

static int list_moves(const Terms *terms, const Table *table, Move *moves) {
    int count = 0;
    for (int n = 0; n < ROWS; n++) {
        int gap = table->gaps[n], is_head = gap % STRIDE == 1;
        int after = card_after_left(terms, table, gap), before = card_before_right(terms, table, gap);
        if (is_head)
            for (int two = TWO; two < SLOTS; two += STRIDE)
                if (!heads_a_row(terms, table, two)) moves[count++] = (Move){two, gap};
        if (after) moves[count++] = (Move){after, gap};
        if (before && before != after && !(is_head && RANK(before) == TWO) && !heads_a_row(terms, table, before))
            moves[count++] = (Move){before, gap};
    }
    return count;
}

/* Returns the move that takes this one back. */
static Move play(Table *table, Move move) {
    int from = table->slot_of[move.card];
    for (int n = 0; n < ROWS; n++)
        if (table->gaps[n] == move.slot) table->gaps[n] = from;
    table->at[from] = GAP, table->at[move.slot] = move.card, table->slot_of[move.card] = move.slot;
    return (Move){move.card, from};
}

/* The best worth within `sight` moves, of which this is the first. */
static int prospect(const Terms *terms, Table *table, Move move, int sight) {
    if (!sight) return 0;
    Move back = play(table, move), moves[MOST_CHOICES];
    int best = worth(terms, table);
    for (int n = sight > 1 ? list_moves(terms, table, moves) : 0; n-- && best < WIN;) {
        int found = prospect(terms, table, moves[n], sight - 1);
        if (found > best) best = found;
    }
    play(table, back);
    return best;
}

static uint64_t placing_hash(int card, int slot) {
    uint64_t hash = (card * SLOTS + slot) * 0x9E3779B97F4A7C15u;
    return (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9u;
}

static uint64_t hash_after(const Table *table, uint64_t hash, Move move) {
    return hash ^ placing_hash(move.card, table->slot_of[move.card]) ^ placing_hash(move.card, move.slot);
}

static int contains(const uint64_t *hashes, int count, uint64_t hash) {
    int found = 0;
    for (int n = 0; n < count; n++) found |= hashes[n] == hash;
    return found;
}

static int play_out(const Terms *terms, Table *table, uint64_t *random, Move *line) {
    uint64_t met[MOST_MOVES + 1];
    int length = 0;
    for (met[0] = 0; length < MOST_MOVES && !is_won(terms, table); length++) {
        Move moves[MOST_CHOICES], chosen[MOST_CHOICES];
        int best = -1, ties = 0;
        for (int n = list_moves(terms, table, moves); n--;) {
            /* One-way moves cannot go round while the 2s stay at the heads. */
            if (terms->two_way && contains(met, length, hash_after(table, met[length], moves[n]))) continue;
            int found = prospect(terms, table, moves[n], terms->sight);
            if (found > best) best = found, ties = 0;
            if (found == best) chosen[ties++] = moves[n];
        }
        if (!ties) break;
        line[length] = chosen[(uint64_t)random_word(random) * ties >> 32];
        met[length + 1] = hash_after(table, met[length], line[length]);
        play(table, line[length]);
    }
    return length;
}

/* Shuffles as gaps.core.deals does, from the words of a deal's twister, or from `random` if there are none.
 * The cards are dealt from the end. */
static void shuffle(uint8_t *cards, int count, const uint32_t **words, uint64_t *random) {
    for (int size = count; size > 1; size--) {
        double fraction = *words ? (((*words)[0] >> 5) * 0x1p26 + ((*words)[1] >> 6)) * 0x1p-53
                                 : random_word(random) * 0x1p-32;
        if (*words) *words += 2;
        int pick = fraction * size, card = cards[pick];
        cards[pick] = cards[size - 1], cards[size - 1] = card;
    }
}

static int unless_ace(int card) { return RANK(card) == ACE ? GAP : card; }

static void redeal(const Terms *terms, Table *table, const uint32_t **words, uint64_t *random) {
    uint8_t cards[SLOTS], slots[SLOTS];
    int count = 0, places = 0;
    for (int row = 0; row < ROWS; row++) {
        int first = first_slot(terms, row) + run_length(terms, table, row), last = first_slot(terms, row) + terms->top - 1;
        for (int slot = first; slot <= last; slot++) {
            if (table->at[slot]) cards[count++] = table->at[slot];
            table->at[slot] = GAP;
            if (terms->gaps == RANDOM || slot != (terms->gaps == AFTER_RUNS ? first : last)) slots[places++] = slot;
        }
    }
    while (count < places) cards[count++] = ACE;
    shuffle(cards, count, words, random);
    for (int n = 0; n < places; n++) table->at[slots[n]] = unless_ace(cards[--count]);
    index_table(table);
}

/* Not for the Moons. */
static void deal(const Terms *terms, Table *table, const uint32_t **words) {
    static const int pack_suits[ROWS] = {0, 3, 2, 1};
    uint8_t pack[SLOTS], cards[SLOTS];
    int top = terms->top, count = ROWS * top;
    for (int n = 0; n < count; n++) pack[n] = STRIDE * pack_suits[n / top] + ACE + n % top;
    shuffle(pack, count, words, 0);
    for (int n = 0; n < count; n++) cards[n] = pack[count - 1 - n];
    for (int first = 0; terms->twos_first && first < count; first += top) {
        if (RANK(cards[first]) == TWO) continue;
        int place = 0;
        while (place % top == 0 || RANK(cards[place]) != TWO) place++;
        int two = cards[place];
        cards[place] = cards[first], cards[first] = two;
    }
    memset(table->at, WALL, SLOTS);
    for (int n = 0; n < count; n++) table->at[first_slot(terms, n / top) + n % top] = unless_ace(cards[n]);
    index_table(table);
}

static int count_wins(const Terms *terms, const Table *start, const uint32_t *stream, int games, uint64_t *random) {
    Move line[MOST_MOVES];
    int wins = 0;
    while (games--) {
        Table table = *start;
        const uint32_t *words = stream;
        play_out(terms, &table, random, line);
        for (int left = terms->redeals; left && !is_won(terms, &table); left--) {
            redeal(terms, &table, &words, random);
            play_out(terms, &table, random, line);
        }
        wins += is_won(terms, &table);
    }
    return wins;
}

static Table table_of(const uint8_t *slots) {
    Table table;
    memcpy(table.at, slots, SLOTS);
    index_table(&table);
    return table;
}

int play_round(const Terms *terms, const uint8_t *slots, uint64_t random, Move *line) {
    Table table = table_of(slots);
    return play_out(terms, &table, &random, line);
}

int table_wins(const Terms *terms, const uint8_t *slots, uint64_t random, int games) {
    Table table = table_of(slots);
    return count_wins(terms, &table, 0, games, &random);
}

void deal_wins(const Terms *terms, const uint32_t *streams, uint64_t random, int deals, int *wins, int games, int own_redeals) {
    for (int n = 0; n < deals; n++) {
        Table table;
        const uint32_t *words = streams + (long)n * STREAM_WORDS;
        deal(terms, &table, &words);
        wins[n] = count_wins(terms, &table, own_redeals ? words : 0, games, &random);
    }
}

void first_round_cards(const Terms *terms, const uint32_t *streams, uint64_t random, int deals, int *cards, int games) {
    Move line[MOST_MOVES];
    for (int n = 0; n < deals; n++) {
        Table start;
        const uint32_t *words = streams + (long)n * STREAM_WORDS;
        deal(terms, &start, &words);
        for (int game = 0; game < games; game++) {
            Table table = start;
            play_out(terms, &table, &random, line);
            cards[n] += home(terms, &table);
        }
    }
}
