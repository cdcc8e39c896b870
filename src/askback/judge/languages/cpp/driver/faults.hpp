// Puts undefined behaviour in plain words. Part of driver.cpp.
//
// The compiler's checks call these functions in place of the sanitizers' own, which print a long
// report, end the process, and tell of each place only once.

namespace askback {
namespace {

constexpr char kAfterFree[] = "used memory after it was freed, through a stale pointer or iterator";

std::string out_of_bounds(const std::string& how) { return "went out of bounds: it " + how; }

bool has(const std::string& text, const char* part) { return text.find(part) != text.npos; }

// The first container that a function's name mentions, with its article.
std::string container_in(const std::string& function) {
  std::string found = "a container";
  std::size_t first = function.npos;
  for (std::string name :
       {"vector", "string", "array", "deque", "stack", "priority_queue", "queue", "list", "span"}) {
    for (const char* after : {"<", "_view<"}) {
      if (std::size_t at = function.find(name + after); at < first) {
        first = at, found = (name == "array" ? "an " : "a ") + name;
      }
    }
  }
  return found;
}

[[noreturn]] void bad_address(std::uintptr_t address, std::size_t size, const char* verb) {
  std::size_t scale, offset;
  __asan_get_shadow_mapping(&scale, &offset);
  if (void* first = __asan_region_is_poisoned(reinterpret_cast<void*>(address), size)) {
    address = reinterpret_cast<std::uintptr_t>(first);
  }
  unsigned char mark = *reinterpret_cast<unsigned char*>((address >> scale) + offset);
  if (mark == 0xfd) fail("error", kAfterFree);
  if (mark == 0xf5 || mark == 0xf8) fail("error", "used a local variable after its scope ended");
  fail("error", out_of_bounds(verb) + " outside an array, a container or an object");
}

struct Place {
  const char* file;
  unsigned line, column;
};

struct Type {
  unsigned short kind, shape;
  char name[1];

  int bits() const { return 1 << (shape >> 1); }

  std::string shown(std::uintptr_t value) const {
    if (kind != 0 || bits() > 64) return "a number";
    if (!(shape & 1)) return std::to_string(value);
    return std::to_string(static_cast<long long>(value << (64 - bits())) >> (64 - bits()));
  }
};

struct Check {
  Place place;
  const Type *type, *second_type;
};

[[noreturn]] void undefined(const Place& place, const std::string& what) {
  if (place.file && !std::strcmp(place.file, "solution.cpp")) line = place.line;
  fail("error", what);
}

[[noreturn]] void overflow(const Check* check, const std::string& sum) {
  int bits = check->type->bits();
  std::string type = bits == 32 ? "an int" : std::to_string(bits) + " bits";
  undefined(check->place, "hit a signed integer overflow: " + sum + " does not fit in " + type);
}

[[noreturn]] void overflow(const Check* check, std::uintptr_t a, const char* sign,
                           std::uintptr_t b) {
  overflow(check, check->type->shown(a) + sign + check->type->shown(b));
}

[[noreturn]] void on_uncaught() {
  std::string what = "something that is not an exception";
  try {
    if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::bad_alloc&) {
    fail("memory", "ran out of memory");
  } catch (const std::exception& error) {
    const char* name = abi::__cxa_demangle(typeid(error).name(), nullptr, nullptr, nullptr);
    what = std::string(name ? name : "an exception") + ": " + error.what();
  } catch (...) {
  }
  long long index, size;
  const char* range = "std::out_of_range: %*[^(](which is %llu)%*[^w]which is %llu";
  if (std::sscanf(what.c_str(), range, &index, &size) == 2) {
    fail("error", out_of_bounds("used position ") + std::to_string(index) + " where the size is " +
                      std::to_string(size) + ", which threw out_of_range");
  }
  fail("error", "threw " + what);
}

void on_signal(int number, siginfo_t* details, void*) {
  auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
  if (number == SIGABRT) fail("error", "failed an assert, or called abort");
  if (number == SIGFPE) fail("error", "divided by zero");
  if (number == SIGILL || number == SIGTRAP)
    fail("error", "did something that C++ leaves undefined");
  if (stack_top - address < 2 * kMostStack) is_sound = false, fail("depth", "overflowed the stack");
  fail("error",
       "used memory that is not its own: an index far out of bounds, or a pointer that is "
       "null or was never set");
}

}  // namespace

void bad_index(const char* function, long long index, long long size) noexcept {
  fail("error", out_of_bounds("used index ") + std::to_string(index) + " of " +
                    container_in(function) + " of size " + std::to_string(size));
}

void bad_use(const char* function, const char* condition) noexcept {
  std::string name(function, std::strcspn(function, "(")), container = container_in(name);
  if (has(name, "_ptr")) fail("error", "dereferenced a null pointer");
  if (has(name, "operator[]")) {
    fail("error", out_of_bounds("used an index outside ") + container);
  }
  name.erase(0, name.rfind(':') + 1);
  if (has(condition, "empty")) {
    fail("error", out_of_bounds("called ") + name + "() on " + container + " that was empty");
  }
  fail("error", "called " + name + " in a way that the standard library does not allow");
}

}  // namespace askback

extern "C" {
using askback::Check;
using std::uintptr_t;

#define ASKBACK_ACCESS(size)                                                              \
  void __asan_report_load##size(uintptr_t at) { askback::bad_address(at, size, "read"); } \
  void __asan_report_store##size(uintptr_t at) { askback::bad_address(at, size, "wrote"); }
ASKBACK_ACCESS(1)
ASKBACK_ACCESS(2)
ASKBACK_ACCESS(4)
ASKBACK_ACCESS(8)
ASKBACK_ACCESS(16)

// What the sanitizer finds by itself, as in memcpy or delete. It holds a lock meanwhile.
void __asan_on_error() {
  using namespace askback;
  is_sound = is_inside = false;
  std::string kind = __asan_get_report_description();
  if (has(kind, "-free") && !has(kind, "after")) {
    fail("error", "deleted something twice, or something that `new` did not make");
  }
  if (has(kind, "use-after")) fail("error", kAfterFree);
  if (has(kind, "too-big") || has(kind, "out-of-memory")) fail("memory", "ran out of memory");
  if (has(kind, "overlap")) fail("error", "copied between ranges that overlap");
  fail("error", out_of_bounds("used a range that runs outside an array or a container"));
}

void __ubsan_handle_add_overflow(Check* check, uintptr_t a, uintptr_t b) {
  overflow(check, a, " + ", b);
}
void __ubsan_handle_sub_overflow(Check* check, uintptr_t a, uintptr_t b) {
  overflow(check, a, " - ", b);
}
void __ubsan_handle_mul_overflow(Check* check, uintptr_t a, uintptr_t b) {
  overflow(check, a, " * ", b);
}
void __ubsan_handle_negate_overflow(Check* check, uintptr_t a) {
  overflow(check, "-(" + check->type->shown(a) + ")");
}
void __ubsan_handle_divrem_overflow(Check* check, uintptr_t a, uintptr_t b) {
  if (check->type->shown(b) == "-1") overflow(check, a, " / ", b);
  undefined(check->place, "divided by zero");
}
void __ubsan_handle_shift_out_of_bounds(Check* check, uintptr_t, uintptr_t by) {
  undefined(check->place, "shifted a " + std::to_string(check->type->bits()) + "-bit number by " +
                              check->second_type->shown(by) + " places, which is undefined");
}
void __ubsan_handle_out_of_bounds(Check* check, uintptr_t index) {
  undefined(check->place, askback::out_of_bounds("used index ") + check->second_type->shown(index) +
                              " of an array of type " + check->type->name);
}
void __ubsan_handle_type_mismatch_v1(Check* check, uintptr_t) {
  bool is_own = check->place.file && !std::strcmp(check->place.file, "solution.cpp");
  undefined(check->place, is_own ? "dereferenced a null pointer"
                                 : "dereferenced a null pointer, or an iterator at no element");
}
void __ubsan_handle_missing_return(askback::Place*) {
  askback::fail("error", "reached the end of a function without returning a value");
}
}
