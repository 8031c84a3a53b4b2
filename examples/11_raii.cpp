// C++11: a small class that owns a handle, copies by cloning, and turns errors into exceptions.
// The headers need no wrapping to be used from C++.
#include <gridgames/2048.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace {

// A rejection is part of play, so only errors throw. Throw here, after the call has returned, and
// never from a host's callback: an exception must not pass through the library.
bool accepted(gg_status status, const char *cause = nullptr) {
    if (status < GG_OK)
        throw std::runtime_error(cause ? cause : gg_status_text(status));
    return status == GG_OK;
}

class Game {
public:
    Game(const std::string &level, std::uint64_t seed) {
        gg_2048 *made = nullptr;
        gg_error error{};
        accepted(gg_2048_from_text(level.data(), level.size(), seed, nullptr, &made, &error),
                 error.message);
        handle.reset(made);
    }

    Game(const Game &other) {
        gg_2048 *made = nullptr;
        accepted(gg_2048_clone(other.handle.get(), nullptr, &made));
        handle.reset(made);
    }

    Game(Game &&) noexcept = default;

    Game &operator=(Game other) noexcept {
        handle = std::move(other.handle);
        return *this;
    }

    bool move(std::int32_t direction) {
        return accepted(gg_2048_move(handle.get(), direction));
    }

    std::int64_t score() const {
        return gg_2048_score(handle.get());
    }

    // A copy, because the next move replaces the game's own list.
    std::vector<gg_event> events() const {
        std::size_t count = 0;
        const gg_event *first = gg_2048_events(handle.get(), &count);
        return {first, first + count};
    }

private:
    struct Destroy {
        void operator()(gg_2048 *game) const {
            gg_2048_destroy(game);
        }
    };
    std::unique_ptr<gg_2048, Destroy> handle;
};

void try_each_direction(const Game &game) {
    const char *const names[] = {"up", "right", "down", "left"};
    for (const std::int32_t direction : {GG_UP, GG_RIGHT, GG_DOWN, GG_LEFT}) {
        Game trial = game; // Freed at the end of each turn of the loop, whatever happens.
        if (!trial.move(direction)) {
            std::cout << names[direction] << " is blocked\n";
            continue;
        }
        std::cout << names[direction] << " scores " << trial.score();
        for (const gg_event &event : trial.events())
            if (event.type == GG_EVENT_MERGE)
                std::cout << ", making " << event.value;
        std::cout << '\n';
    }
}

} // namespace

int main() {
    try {
        const Game game("2 2 8\n4 . 8\n. . .\n", 1);
        try_each_direction(game);
        std::cout << "The original still has " << game.score() << " points.\n";
        const Game impossible("2 3\n. .\n", 1);
    } catch (const std::exception &failure) {
        std::cout << "Caught: " << failure.what() << '\n';
    }
    return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
}
