/* Alpha-beta with iterative deepening and a transposition table, for any board.
 *
 * A window is `inarow` cells in a line. The score is the sum of `worth` over the windows, and each
 * stone updates only the windows that it lies in. Change `worth`, or anything else.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WIN 1000000000 /* A win scores this, less the stones on the board. */
#define LEAST_WIN (WIN / 2)
#define TABLE_SIZE (1 << 18)
#define NODES_BETWEEN_CLOCK_READS 1024

enum { EXACT, LOWER_BOUND, UPPER_BOUND };

typedef struct {
    uint64_t key;
    int score, move;
    short depth, bound;
} Entry;

static Entry table[TABLE_SIZE];

static int rows, columns, inarow, gravity, cells, stones;
static int *board;         /* 0 for an empty cell, else the mark. Row 0 is the top. */
static int *order;         /* The moves, from the centre outwards. */
static int *windows_of;    /* For each cell, its windows and then -1. */
static int (*in_window)[3]; /* For each window, the stones of each mark. */
static int balance;        /* The score for mark 1. */
static uint64_t key, nodes;
static double deadline;
static int out_of_time, best_at_root;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* What a window is worth to a player. It is worthless once the opponent has a stone in it. */
static int worth(int mine, int theirs) {
    static const int by_stones_missing[] = {0, 64, 8, 1};
    return mine && !theirs && inarow - mine < 4 ? by_stones_missing[inarow - mine] : 0;
}

/* A Zobrist key, made by the SplitMix64 mixer. */
static uint64_t key_of(int cell, int mark) {
    uint64_t z = (2 * (uint64_t)cell + mark) * 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return z ^ z >> 31;
}

static int *windows_through(int cell) { return windows_of + cell * (4 * inarow + 1); }

/* Add a stone if `change` is 1, or take it back if -1. Return whether it completes a window. */
static int place(int cell, int mark, int change) {
    int wins = 0;
    for (int *window = windows_through(cell); *window >= 0; window++) {
        int *count = in_window[*window];
        balance -= worth(count[1], count[2]) - worth(count[2], count[1]);
        count[mark] += change;
        balance += worth(count[1], count[2]) - worth(count[2], count[1]);
        wins |= count[mark] == inarow;
    }
    board[cell] = change > 0 ? mark : 0;
    stones += change;
    key ^= key_of(cell, mark);
    return wins;
}

/* The cell that a move fills, or -1 if the move is illegal. */
static int landing_cell(int move) {
    if (board[move]) return -1;
    while (gravity && move + columns < cells && !board[move + columns]) move += columns;
    return move;
}

/* The score for `mark`, who is to move. */
static int negamax(int mark, int depth, int alpha, int beta, int is_root) {
    if (stones == cells) return 0;
    if (depth == 0) return mark == 1 ? balance : -balance;
    if (++nodes % NODES_BETWEEN_CLOCK_READS == 0 && now() > deadline) out_of_time = 1;

    Entry *entry = &table[key % TABLE_SIZE];
    int first = entry->key == key && entry->depth ? entry->move : -1;
    if (first >= 0 && entry->depth >= depth && !is_root) {
        if (entry->bound == EXACT || (entry->bound == LOWER_BOUND && entry->score >= beta) ||
            (entry->bound == UPPER_BOUND && entry->score <= alpha))
            return entry->score;
    }

    int best = -WIN, best_move = -1, moves = gravity ? columns : cells;
    for (int i = -1; i < moves && best < beta; i++) { /* The table's move comes first. */
        int move = i < 0 ? first : order[i];
        int cell = move < 0 || (i >= 0 && move == first) ? -1 : landing_cell(move);
        if (cell < 0) continue;
        int floor = best > alpha ? best : alpha;
        int wins = place(cell, mark, 1);
        int score = wins ? WIN - stones : -negamax(3 - mark, depth - 1, -beta, -floor, 0);
        place(cell, mark, -1);
        if (out_of_time) return 0;
        if (score > best) best = score, best_move = move;
    }
    short bound = best >= beta ? LOWER_BOUND : best <= alpha ? UPPER_BOUND : EXACT;
    *entry = (Entry){key, best, best_move, (short)depth, bound};
    if (is_root) best_at_root = best_move;
    return best;
}

static int distance_from_centre(int move) {
    int across = abs(2 * (move % columns) - (columns - 1));
    return gravity ? across : across + abs(2 * (move / columns) - (rows - 1));
}

static int more_central(const void *one, const void *other) {
    int a = *(const int *)one, b = *(const int *)other;
    int difference = distance_from_centre(a) - distance_from_centre(b);
    return difference ? difference : a - b;
}

/* Number each window by its first cell and its direction, and list it under each of its cells. */
static void find_windows(void) {
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int cell = 0; cell < cells; cell++) {
        int *list = windows_through(cell);
        for (int direction = 0; direction < 4; direction++) {
            int down = steps[direction][0], across = steps[direction][1];
            for (int back = 0; back < inarow; back++) {
                int row = cell / columns - back * down, column = cell % columns - back * across;
                int last_row = row + (inarow - 1) * down, last = column + (inarow - 1) * across;
                if (row >= 0 && last_row < rows && column >= 0 && column < columns && last >= 0 &&
                    last < columns)
                    *list++ = 4 * (row * columns + column) + direction;
            }
        }
        *list = -1;
    }
}

/* The best move that is found in `seconds`. `sizes` holds rows, columns, inarow and gravity. */
int best_move(const int *given, const int *sizes, int mark, double seconds) {
    deadline = now() + seconds;
    rows = sizes[0], columns = sizes[1], inarow = sizes[2], gravity = sizes[3];
    cells = rows * columns;
    board = calloc(cells, sizeof *board);
    order = calloc(cells, sizeof *order);
    windows_of = calloc(cells * (4 * inarow + 1), sizeof *windows_of);
    in_window = calloc(4 * cells, sizeof *in_window);
    memset(table, 0, sizeof table);
    stones = balance = out_of_time = 0, key = nodes = 0;

    find_windows();
    for (int cell = 0; cell < cells; cell++) {
        order[cell] = cell;
        if (given[cell]) place(cell, given[cell], 1);
    }
    qsort(order, gravity ? columns : cells, sizeof *order, more_central);
    for (int depth = 1; depth <= cells - stones && !out_of_time; depth++) {
        if (abs(negamax(mark, depth, -WIN, WIN, 1)) > LEAST_WIN) break; /* The game is decided. */
    }

    free(board), free(order), free(windows_of), free(in_window);
    return best_at_root;
}
