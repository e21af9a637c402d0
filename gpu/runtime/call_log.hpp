#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/report.hpp"

#include <utility>

namespace gridlens {

std::uint64_t hostNanoseconds();

/// "CL_OUT_OF_RESOURCES"
std::string statusName(int status);

/// "1555200 bytes"
std::string bytesArgument(std::size_t bytes);

/// A failed call in plain words.
Error callError(const char* call, int status);

/// A call as the log shows it.
struct CallText {
    const char* name = nullptr;
    std::string arguments;
};

/// The point that every OpenCL call passes. It times the call, and turns a failure into an Error.
class CallLog {
public:
    /// While it lives, this thread's calls belong to `stage`.
    class Stage {
    public:
        explicit Stage(CallStage stage);
        Stage(const Stage&) = delete;
        Stage& operator=(const Stage&) = delete;
        ~Stage();

        static void moveOnTo(CallStage stage);

    private:
        CallStage outer_;
    };

    /// While it lives, `log` gets all of this thread's calls: those meant for other logs, and the releases
    /// that destructors make. If Listenings are nested, the outermost wins.
    class Listening {
    public:
        explicit Listening(CallLog& log);
        Listening(const Listening&) = delete;
        Listening& operator=(const Listening&) = delete;
        ~Listening();

    private:
        CallLog* outer_;
    };

    /// Makes and logs a call, and returns its status instead of throwing.
    template <typename Call>
    int attempt(CallText text, const Call& call) {
        const std::uint64_t start = hostNanoseconds();
        const int status = call();
        add(std::move(text), start);
        return status;
    }

    template <typename Call>
    void check(CallText text, const Call& call) {
        const char* name = text.name;
        if (const int status = attempt(std::move(text), call); status != 0) {
            throw callError(name, status);
        }
    }

    /// Like check(), for a call that returns an object and stores its status through a pointer.
    template <typename Call>
    auto create(CallText text, const Call& call) {
        decltype(call(nullptr)) object{};
        check(std::move(text), [&] {
            int status = 0;
            object = call(&status);
            return status;
        });
        return object;
    }

    /// The C++ bindings retain an object for each copy of its handle, and release it again. Those pairs are
    /// left out, so that the log has one release for each object.
    static void noteRetain(const void* object);
    static void noteRelease(const char* name, const void* object, std::uint64_t start);

    /// Forgets the calls of an unfinished run, except its set-up, which serves the next run.
    void keepOnlySetUp();
    std::vector<HostCall> take();

private:
    void add(CallText text, std::uint64_t start);

    std::vector<HostCall> calls_;
    std::vector<const void*> copies_;
};

} // namespace gridlens
