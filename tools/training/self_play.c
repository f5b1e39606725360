/* The solver's beam search again, for training only: it plays about ten times as many rounds as numpy can.
 * Tables are laid out as in gaps/solver/search/packed.py. The features must equal those of gaps/solver/search/features.py,
 * which a test checks. Capitalised names that are not defined here are supplied by native.py. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define RANK(code) ((code) & 15)
#define COLUMN(slot) ((slot) & 15)
#define EACH_CARD(card) \
    FOR(suit, 4) for (int card = GAP + 16 * suit + TWO; card <= GAP + 16 * suit + KING; card++)
#define FOR(i, n) for (int i = 0; i < (n); i++)

enum { TWO = 2, KING = 13, NOWHERE = 15, GAP = 64, LEFT_WALL = 79, PAIRS = 96, MOST_SURVEYED = 44 };

typedef uint8_t Table[128];

typedef struct {
    const int16_t (*embeddings)[UNITS];
    const float (*hidden)[HIDDEN_UNITS];
    const float *hidden_bias, *output;
    const uint8_t *filling_endings, *freeing_endings;
    int two_way;
} Model;

/* Features */

static inline int has_above(int code) { return RANK(code) >= TWO && RANK(code) < KING; }
static inline int has_below(int code) { return RANK(code) > TWO && RANK(code) <= KING; }
static inline int gap_slot(const Table t, int number) { return t[LEFT_WALL + 16 * number]; }

static inline int link(const Table t, int card) {
    int slot = t[card], below = t[card - 1];
    return LINK(RANK(card), COLUMN(slot), COLUMN(below), ((slot ^ below) < 16) & (below != NOWHERE));
}

static inline int same_suit(int left, int right) {
    return ((left ^ right) < 16) & has_above(left) & has_below(right);
}

static inline int neighbours(int left, int right) {
    return NEIGHBOURS(RANK(left), RANK(right), same_suit(left, right));
}

static void pair_features(const Table t, uint16_t *out) {
    EACH_CARD(card) {
        out[48] = neighbours(t[t[card] - 1], card);
        *out++ = link(t, card);
    }
}

static inline int freeing_chain(const Model *model, const Table t, int card) {
    int chain = 0;
    FOR(step, 4) {
        card = t[t[card - 1] + 1];
        chain = chain << 4 | RANK(card);
    }
    return model->freeing_endings[chain];
}

typedef struct { int home, live_gaps; } Summary;

static inline Summary survey(const Model *model, const Table t, uint16_t *out) {
    Summary summary = {0};
    int runs[4];
    FOR(row, 4) {
        const uint8_t *cells = t + 16 * row + 1;
        unsigned placed = 0, early = 0;
        if (RANK(cells[0]) == TWO) FOR(column, 12) {
            placed |= (cells[column] == cells[0] + column) << column;
            early |= ((cells[column] > cells[0] + column) & ((cells[column] ^ cells[0]) < 16)) << column;
        }
        int run = runs[row] = __builtin_ctz(~placed);
        int blocker = cells[run], needed = t[run ? cells[0] + run : GAP], left = RANK(t[needed - 1]);
        int is_own = (run > 0) & same_suit(cells[0], blocker), leads = cells[run + 1] == blocker + 1;
        int king = GAP + 16 * row + KING;
        out[16 + row] = RUN_CHAIN(run, freeing_chain(model, t, blocker) * (blocker != GAP), blocker == GAP);
        out[20 + row] = RUN_BLOCKER(run, RANK(blocker), is_own + 2 * (leads & has_above(blocker)));
        out[24 + row] = RUN_NEED(run, COLUMN(needed), (left == KING) + 2 * (left == 0) + 3 * (left == 15));
        out[28 + row] = KING_PLACE(COLUMN(t[king]), freeing_chain(model, t, king), t[t[king] + 1] == GAP);
        out[32 + row] = PLACED_CARDS(placed >> 1);
        out[36 + row] = EARLY_CARDS(early >> 1);
        summary.home += run;
    }
    FOR(number, 4) {
        int gap = gap_slot(t, number), left = t[gap - 1], right = t[gap + 1];
        int filler = t[left + 1], next_left = t[filler - 1], chain = RANK(left) << 4 | RANK(next_left);
        int code = next_left, ends_run = COLUMN(gap) == runs[gap >> 4] + 1;
        FOR(step, 2) {
            code = t[t[code + 1] - 1];
            chain = chain << 4 | RANK(code);
        }
        int leads = (t[filler + 1] == left + 2) & has_above(left + 1) & has_above(left);
        int is_home = COLUMN(filler) <= runs[filler >> 4];
        out[number] = GAP_PLACE(COLUMN(gap), RANK(left), ends_run);
        out[4 + number] = GAP_SIDES(RANK(left), RANK(right), same_suit(left, right));
        out[8 + number] = GAP_CHAIN(model->filling_endings[chain], RANK(next_left), ends_run);
        out[12 + number] = GAP_FILLER(COLUMN(gap), COLUMN(filler), is_home ? 2 : leads);
        if (model->two_way) {
            int source = has_below(right) ? t[right - 1] : NOWHERE;
            out[40 + number] = RIGHT_FILLER(RANK(right), RANK(t[source - 1]), RANK(t[source + 1]));
        }
        summary.live_gaps += has_above(left) | (left == LEFT_WALL) | (model->two_way & has_below(right));
    }
    return summary;
}

static inline int surveyed(const Model *model) { return MOST_SURVEYED - 4 * !model->two_way; }

int features_per_table(const Model *model) { return PAIRS + surveyed(model); }

void list_features(const Model *model, const Table *tables, int count, uint16_t *out) {
    FOR(i, count) {
        pair_features(tables[i], out);
        survey(model, tables[i], out + PAIRS);
        out += features_per_table(model);
    }
}

/* The network */

typedef int16_t Sums __attribute__((vector_size(2 * UNITS), aligned(2)));
typedef float Units __attribute__((vector_size(4 * UNITS), aligned(4)));
typedef float Hidden __attribute__((vector_size(4 * HIDDEN_UNITS), aligned(4)));
#define EMBEDDING(feature) (*(const Sums *)model->embeddings[feature])
#define PAIRS_OF(t, card) \
    (EMBEDDING(link(t, card)) + EMBEDDING(link(t, card + 1)) + EMBEDDING(neighbours(t[t[card] - 1], card)) \
     + EMBEDDING(neighbours(card, t[t[card] + 1])))

static inline float score(const Model *model, const Sums *pair_sums, const uint16_t *features) {
    Sums sums = *pair_sums;
    FOR(i, surveyed(model)) sums += EMBEDDING(features[i]);
    float active[UNITS], total = 0;
    FOR(unit, UNITS) active[unit] = sums[unit] > 0 ? sums[unit] : 0;
    Hidden parts[4] = {*(const Hidden *)model->hidden_bias};
    FOR(group, UNITS / 4) FOR(i, 4)
        parts[i] += active[4 * group + i] * *(const Hidden *)model->hidden[4 * group + i];
    Hidden hidden = parts[0] + parts[1] + parts[2] + parts[3];
    FOR(unit, HIDDEN_UNITS) total += (hidden[unit] > 0 ? hidden[unit] : 0) * model->output[unit];
    return total;
}

/* out[i] = the sum of rows[picks[i][0]], rows[picks[i][1]], ... */
void gather_rows(const Units *rows, const uint16_t *picks, int count, int each, Units *out) {
    FOR(i, count) {
        Units sum = {0};
        FOR(j, each) sum += rows[*picks++];
        out[i] = sum;
    }
}

/* The transpose of gather_rows. */
void scatter_rows(const Units *values, const uint16_t *picks, int count, int each, Units *rows) {
    FOR(i, count) {
        Units value = values[i];
        FOR(j, each) rows[*picks++] += value;
    }
}

/* The search */

typedef struct { Table table; Sums pair_sums; uint64_t hash; } State;
typedef struct { float score, priority; int child; } Rating;
typedef struct { int parent, child; uint8_t card, slot; } Edge;
typedef struct { uint32_t check; int child; } Entry;

/* Children are numbered as they are made. Those that stay in the beam become nodes, layer after layer. */
typedef struct {
    const Model *model;
    const int *widths;
    int depth, children, first_child, rated, edge_count, winner;
    int layer_starts[MOST_MOVES + 2];
    float crowding[128][64], parent_crowding;
    State *parents, *made;
    Rating *ratings, *nodes;
    Table *node_tables;
    Edge *edges;
    Entry *seen;
    uint64_t seen_mask;
} Search;

static inline uint64_t mix(uint64_t x) {
    x *= 0x9E3779B97F4A7C15u;
    x = (x ^ x >> 32) * 0xD6E8FEB86659FD93u;
    return x ^ x >> 32;
}

static inline void try_move(Search *s, const State *parent, int parent_child, int card, int gap_number) {
    const Model *model = s->model;
    int source = parent->table[card], target = gap_slot(parent->table, gap_number);
    uint64_t hash = parent->hash ^ mix(card * 64 + source) ^ mix(card * 64 + target);
    Entry *entry = s->seen + (hash & s->seen_mask);
    if (entry->check == hash >> 32) {
        if (entry->child >= s->first_child)
            s->edges[s->edge_count++] = (Edge){parent_child, entry->child, card, target};
        return;
    }
    int child = s->children++;
    *entry = (Entry){hash >> 32, child};
    s->edges[s->edge_count++] = (Edge){parent_child, child, card, target};

    State *state = s->made + child - s->first_child;
    uint8_t *t = memcpy(state->table, parent->table, sizeof(Table));
    t[source] = GAP, t[target] = card, t[card] = target, t[LEFT_WALL + 16 * gap_number] = source;
    state->hash = hash;
    state->pair_sums = parent->pair_sums - PAIRS_OF(parent->table, card) + PAIRS_OF(t, card);
    uint16_t features[MOST_SURVEYED];
    Summary summary = survey(model, t, features);
    if (summary.home == 48) s->winner = child;
    if (!summary.live_gaps) return;
    float rating = score(model, &state->pair_sums, features);
    float crowding = s->parent_crowding - s->crowding[card][source] + s->crowding[card][target];
    s->ratings[s->rated++] = (Rating){rating, rating - crowding, child};
}

static void expand(Search *s, const State *parent, int parent_child) {
    s->parent_crowding = 0;
    EACH_CARD(card) s->parent_crowding += s->crowding[card][parent->table[card]];
    FOR(number, 4) {
        int gap = gap_slot(parent->table, number), cards[5], count = 0;
        int left = parent->table[gap - 1], right = parent->table[gap + 1];
        if (has_above(left)) cards[count++] = left + 1;
        if (left == LEFT_WALL) FOR(suit, 4) cards[count++] = GAP + 16 * suit + TWO;
        if (s->model->two_way && has_below(right)) cards[count++] = right - 1;
        FOR(i, count) try_move(s, parent, parent_child, cards[i], number);
    }
}

/* Quickselect: move the best `wanted` ratings to the front. */
static void select_best(Rating *ratings, int count, int wanted) {
    for (int low = 0, high = count - 1; low < high;) {
        float pivot = ratings[wanted].priority;
        int i = low, j = high;
        while (i <= j) {
            while (ratings[i].priority > pivot) i++;
            while (ratings[j].priority < pivot) j--;
            if (i <= j) {
                Rating swapped = ratings[i];
                ratings[i++] = ratings[j], ratings[j--] = swapped;
            }
        }
        if (j < wanted) low = i;
        if (wanted < i) high = j;
    }
}

static void deepen(Search *s) {
    int first = s->layer_starts[s->depth], end = s->layer_starts[s->depth + 1];
    s->first_child = s->children, s->rated = 0;
    memset(s->crowding[GAP], 0, sizeof s->crowding / 2);
    float share = CROWDING_PENALTY / (end - first);
    FOR(node, end - first) EACH_CARD(card) s->crowding[card][s->parents[node].table[card]] += share;
    FOR(i, end - first) expand(s, s->parents + i, s->nodes[first + i].child);
    int kept = s->rated < s->widths[s->depth] ? s->rated : s->widths[s->depth];
    if (kept < s->rated) select_best(s->ratings, s->rated, kept);
    FOR(i, kept) {
        s->nodes[end + i] = s->ratings[i];
        s->parents[i] = s->made[s->ratings[i].child - s->first_child];
        memcpy(s->node_tables[end + i], s->parents[i].table, sizeof(Table));
    }
    s->layer_starts[++s->depth + 1] = end + kept;
}

/* From each layer: the best-scored table that led to the win, then some that did not. */
static int write_lessons(const Search *s, Table *out) {
    char *led_to_win = calloc(s->children, 1);
    led_to_win[s->winner] = 1;
    for (int i = s->edge_count; i--;) led_to_win[s->edges[i].parent] |= led_to_win[s->edges[i].child];
    int lessons = 0;
    uint64_t random = s->children;
    FOR(depth, s->depth) {
        int first = s->layer_starts[depth], size = s->layer_starts[depth + 1] - first, best = -1, others = 0;
        for (int node = first; node < first + size; node++) {
            if (!led_to_win[s->nodes[node].child]) others++;
            else if (best < 0 || s->nodes[node].score > s->nodes[best].score) best = node;
        }
        if (others < LESSON_SIZE) continue;
        memcpy(*out++, s->node_tables[best], sizeof(Table));
        for (int wanted = LESSON_SIZE - 1; wanted;) {
            int node = first + (random = mix(random + 1)) % size;
            if (led_to_win[s->nodes[node].child]) continue;
            memcpy(*out++, s->node_tables[node], sizeof(Table));
            wanted--;
        }
        lessons++;
    }
    free(led_to_win);
    return lessons;
}

typedef struct { int positions, length; uint8_t line[MOST_MOVES][2]; } Outcome;

static void write_line(const Search *s, Outcome *outcome) {
    int child = s->winner, depth = outcome->length = s->depth;
    for (const Edge *edge = s->edges + s->edge_count - 1; depth; edge--) {
        if (edge->child != child) continue;
        depth--, child = edge->parent;
        outcome->line[depth][0] = edge->card, outcome->line[depth][1] = edge->slot;
    }
}

/* Search each table, keeping widths[depth] tables, at most `width`. Returns the number of lessons. */
int play_rounds(const Model *model, const Table *tables, int count, int width, const int *widths,
                Outcome *outcomes, Table *lessons) {
    size_t most_moves = 20 * (size_t)width, most_nodes = MOST_MOVES * (size_t)width + 1, entries = 1;
    while (entries < 2 * most_nodes) entries *= 2;
    Search blank = {
        .model = model, .widths = widths, .children = 1, .layer_starts = {0, 1}, .seen_mask = entries - 1,
        .parents = malloc(width * sizeof(State)), .made = malloc(most_moves * sizeof(State)),
        .ratings = malloc(most_moves * sizeof(Rating)), .nodes = calloc(most_nodes, sizeof(Rating)),
        .node_tables = malloc(most_nodes * sizeof(Table)), .edges = malloc(20 * most_nodes * sizeof(Edge)),
        .seen = malloc(entries * sizeof(Entry)),
    };
    int written = 0;
    FOR(game, count) {
        Search s = blank;
        memset(s.seen, 0, entries * sizeof(Entry));
        uint16_t features[PAIRS];
        pair_features(tables[game], features);
        s.parents[0] = (State){.hash = mix(1)};
        s.seen[mix(1) & s.seen_mask].check = mix(1) >> 32;
        memcpy(s.parents[0].table, tables[game], sizeof(Table));
        FOR(i, PAIRS) s.parents[0].pair_sums += EMBEDDING(features[i]);
        do deepen(&s);
        while (s.rated && !s.winner && s.depth < MOST_MOVES);
        outcomes[game].positions = s.children;
        if (!s.winner) continue;
        write_line(&s, outcomes + game);
        written += write_lessons(&s, lessons + written * LESSON_SIZE);
    }
    free(blank.parents), free(blank.made), free(blank.ratings), free(blank.nodes);
    free(blank.node_tables), free(blank.edges), free(blank.seen);
    return written;
}
