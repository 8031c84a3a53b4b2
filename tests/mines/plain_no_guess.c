#include "plain_no_guess.h"

#include "../../src/core/compiler.h"
#include "../../src/core/random.h"

typedef struct search {
    gg_mines_rules rules;
    int cells;
    uint64_t all;
    uint64_t around[PLAIN_MAX_CELLS];
    uint64_t clearing;
    uint64_t mines;
    uint64_t known;
    ggi_random random;
    int cursor;
    int64_t budget;
} search;

static uint64_t bit(int cell) {
    return (uint64_t)1 << (cell & 63);
}

static int nth_member(uint64_t set, int n) {
    while (n--)
        set &= set - 1;
    return ggi_lowest_bit(set);
}

static int draw(search *self, int bound) {
    return (int)ggi_random_below(&self->random, (uint32_t)bound);
}

static uint64_t beside(const search *self, uint64_t set) {
    uint64_t found = 0;
    for (; set; set &= set - 1)
        found |= self->around[ggi_lowest_bit(set)];
    return found;
}

static uint64_t stuck(const search *self) {
    return self->known & ~self->mines & beside(self, self->all & ~self->known);
}

static uint64_t untouched(const search *self) {
    return self->all & ~self->known & ~self->mines & ~beside(self, self->known & ~self->mines);
}

static uint64_t deduce(const search *self) {
    uint64_t numbers = stuck(self);
    uint64_t proved = 0;
    for (uint64_t firsts = numbers; firsts; firsts &= firsts - 1) {
        uint64_t first = self->around[ggi_lowest_bit(firsts)] & ~self->known;
        if (!(first & self->mines) || !(first & ~self->mines))
            proved |= first;
        for (uint64_t seconds = numbers & beside(self, first); seconds; seconds &= seconds - 1) {
            uint64_t second = self->around[ggi_lowest_bit(seconds)] & ~self->known;
            if (!(first & ~second & ~self->mines) && !(second & ~first & self->mines))
                proved |= first ^ second;
        }
    }
    return proved;
}

static bool solve(search *self) {
    for (uint64_t proved; (proved = deduce(self));)
        self->known |= proved;
    return !(self->mines & ~self->known) || (self->known | self->mines) == self->all;
}

static int scan(search *self, int start, uint64_t fitting) {
    int passed = 0;
    while (passed < self->cells && !(fitting & bit((start + passed) % self->cells)))
        passed++;
    self->budget -= passed / 32;
    return passed < self->cells ? (start + passed) % self->cells : -1;
}

static int draw_line(search *self, int centre, int reach, int length) {
    int lines[PLAIN_MAX_CELLS] = {0};
    int count = 0;
    for (int line = 0; line < length; line++)
        if (line >= centre - reach && line <= centre + reach)
            lines[count++] = line;
    return lines[draw(self, count)];
}

static int probe(search *self, int mine, int n) {
    int width = self->rules.width;
    self->budget--;
    int x = draw_line(self, mine % width, 1 + n / 4, width);
    int y = draw_line(self, mine / width, 1 + n / 4, self->rules.height);
    int cell = y * width + x;
    if (n > 23)
        return bit(cell) & (self->mines | self->clearing) ? -1 : cell;
    int surplus = ggi_count_bits(self->around[cell] & self->mines) -
                  ggi_count_bits(self->around[mine] & self->mines);
    return surplus <= 1 && untouched(self) & bit(cell) ? cell : -1;
}

static void move(search *self, int round) {
    self->budget -= 32;
    int found = scan(self, self->cursor, stuck(self));
    int mine;
    if (found >= 0) {
        uint64_t choices = self->around[found] & self->mines & ~self->known;
        mine = nth_member(choices, draw(self, ggi_count_bits(choices)));
    } else {
        uint64_t walls = self->known & self->mines & beside(self, self->all & ~self->known);
        mine = found = scan(self, self->cursor, walls);
        require(found >= 0, "nothing is in the way");
    }
    self->cursor = found + 1;
    int target = round >= 17 ? scan(self, draw(self, self->cells), untouched(self)) : -1;
    for (int n = 0; target < 0 && self->budget > 0; n++)
        target = probe(self, mine, n);
    if (target >= 0)
        self->mines ^= bit(mine) | bit(target);
}

static void draw_layout(search *self) {
    uint64_t sites = self->all & ~self->clearing;
    int count = ggi_count_bits(sites);
    self->mines = 0;
    for (int bound = count - self->rules.mines + 1; bound <= count; bound++) {
        uint64_t site = bit(nth_member(sites, draw(self, bound)));
        self->mines |= self->mines & site ? bit(nth_member(sites, bound - 1)) : site;
    }
}

static void prepare(search *self, const gg_mines *game, uint64_t seed, uint32_t clicked) {
    require_ok(gg_mines_get_rules(game, &self->rules, sizeof self->rules));
    self->cells = self->rules.width * self->rules.height;
    require(self->cells > 0 && self->cells <= PLAIN_MAX_CELLS, "the board is too large");
    for (int cell = 0; cell < self->cells; cell++) {
        uint32_t around[8];
        for (size_t i = neighbors_of(game, (uint32_t)cell, around); i--;)
            self->around[cell] |= bit((int)around[i]);
        self->all |= bit(cell);
    }
    self->clearing = bit((int)clicked) | self->around[clicked];
    self->budget = (1 << 20) + 4096 * self->cells;
    self->random = ggi_random_from(seed);
    uint64_t own_seed = 0;
    for (int shift = 48; shift >= 0; shift -= 16)
        own_seed |= (uint64_t)draw(self, 65536) << shift;
    self->random = ggi_random_from(own_seed);
}

bool plain_no_guess(const gg_mines *game, uint64_t seed, uint32_t clicked, uint64_t *mines) {
    search self = {0};
    prepare(&self, game, seed, clicked);
    for (int round = 1; self.budget > 0; round = round % 32 + 1) {
        if (round == 1)
            draw_layout(&self);
        self.budget -= self.cells;
        self.known = self.clearing;
        *mines = self.mines;
        if (solve(&self))
            return true;
        self.cursor = draw(&self, self.cells);
        do
            move(&self, round);
        while (self.budget > 0 && !solve(&self));
    }
    return false;
}
