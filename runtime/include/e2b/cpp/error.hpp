/* How the C++ layer reports a failure. Include <e2b/e2b.hpp> for it. */
#ifndef E2B_CPP_ERROR_HPP
#define E2B_CPP_ERROR_HPP

#include <e2b/error.h>

#include <memory>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace e2b {

/* Whatever a C function reports with a status. `what` is its message. */
class Error : public std::runtime_error {
  public:
    explicit Error(const e2b_error &details)
        : std::runtime_error(details.message), details_(details) {
    }
    e2b_status kind() const noexcept {
        return details_.kind;
    }
    const e2b_error &details() const noexcept {
        return details_;
    }

  private:
    e2b_error details_;
};

/* A failure that comes with a result, as with `keep_partial` and `explain_mismatch`. */
template <class T> class ErrorWith : public Error {
  public:
    ErrorWith(const e2b_error &details, std::shared_ptr<void> result)
        : Error(details), result_(std::move(result)) {
    }
    const T &result() const noexcept {
        return *static_cast<const T *>(result_.get());
    }

  private:
    std::shared_ptr<void> result_;
};

namespace detail {

inline Error error_of(e2b_status kind, std::string_view message) {
    e2b_error details{};
    details.kind = kind;
    message.copy(details.message, sizeof details.message - 1);
    return Error(details);
}

} // namespace detail
} // namespace e2b

#endif
