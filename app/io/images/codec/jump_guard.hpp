#pragma once

#include <csetjmp>
#include <exception>

namespace gridlens::io {

/// Carries an exception across the frames of a C library that expects its callbacks to longjmp.
class JumpGuard {
public:
    /// Runs calls into the library, and throws what a callback threw. A jump skips destructors, so
    /// `calls` must not own anything.
    template <typename Calls>
    void call(const Calls& calls) {
        if (setjmp(target_) != 0) {
            std::rethrow_exception(failure_);
        }
        calls();
    }

    /// Runs the body of a callback. If the body throws, this jumps back to call(), which rethrows.
    template <typename Body>
    void callback(const Body& body) {
        try {
            body();
            return;
        } catch (...) {
            failure_ = std::current_exception();
        }
        std::longjmp(target_, 1);
    }

private:
    std::jmp_buf target_ = {};
    std::exception_ptr failure_;
};

} // namespace gridlens::io
