// A count that shows its progress, stops cleanly on Ctrl-C, and resumes when run again.
//
//     long_count N CHECKPOINT

#include <queenside.hpp>

#include <csignal>
#include <iostream>
#include <string>

namespace {

const queenside::Cancel *interrupt = nullptr;

extern "C" void on_interrupt(int /*signal*/) { interrupt->fire(); }

} // namespace

int main(int argc, char **argv) try {
    if (argc != 3) {
        std::cerr << "usage: long_count N CHECKPOINT\n";
        return 2;
    }
    static const queenside::Cancel cancel;
    interrupt = &cancel;
    std::signal(SIGINT, on_interrupt);

    queenside::CountOptions options;
    options.cancel = cancel;
    options.checkpoint = argv[2];
    options.warning = [](std::string_view message) { std::cerr << message << '\n'; };
    options.progress = [](const queenside::Progress &progress) {
        std::cerr << static_cast<int>(100 * progress.fraction) << "%\r";
    };
    std::cout << queenside::count(std::stoll(argv[1]), options) << '\n';
} catch (const queenside::Cancelled &) {
    std::cerr << "stopped; run the same command to go on\n";
    return 130;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
