// Reads a request's JSON and writes a reply's. Part of driver.cpp.

namespace askback {

struct Json {
  std::string text;  // of a string, or of a number as it was written
  std::vector<Json> items;
};

Layout layout;

namespace {

constexpr std::size_t kLongestReply = 32 << 20;

std::vector<void*> sent;  // nodes, by row
std::vector<const void*> reached;
std::unordered_map<const void*, long long> reached_rows;

char escaped(const char*& at) {
  char letter = *at++;
  if (letter == 'u') {  // only control characters come this way
    at += 4;
    return std::stoi(std::string(at - 4, 4), nullptr, 16);
  }
  const char *letters = "bfnrt", *found = std::strchr(letters, letter);
  return found ? "\b\f\n\r\t"[found - letters] : letter;
}

Json parse(const char*& at) {
  Json made;
  if (*at == '[') {
    for (at++; *at != ']'; at += *at == ',') made.items.push_back(parse(at));
    at++;
  } else if (*at == '"') {
    for (at++; *at != '"';) made.text += *at++ == '\\' ? escaped(at) : at[-1];
    at++;
  } else {
    while (*at != ',' && *at != ']') made.text += *at++;
  }
  return made;
}

template <class Field>
Field& field(const void* node, int offset) {
  return *reinterpret_cast<Field*>(reinterpret_cast<std::uintptr_t>(node) + offset);
}

void make_nodes(const Json& rows) {
  sent.clear(), reached.clear(), reached_rows.clear();
  for (const Json& row : rows.items) sent.push_back(layout.make(whole(row.items[0])));
  for (std::size_t row = 0; row < sent.size(); row++) {
    const std::vector<Json>& cells = rows.items[row].items;
    for (std::size_t at = 1; at < cells.size(); at++) {
      if (layout.neighbors >= 0) {
        field<std::vector<void*>>(sent[row], layout.neighbors).push_back(node(cells[at]));
      } else {
        field<void*>(sent[row], layout.links[at - 1]) = node(cells[at]);
      }
    }
  }
}

void write_nodes() {
  std::unordered_map<const void*, long long> origins;
  for (std::size_t row = 0; row < sent.size(); row++) origins[sent[row]] = row;
  for (std::size_t row = 0; row < reached.size(); row++) {  // which grows meanwhile
    const void* each = reached[row];
    put(row ? ",[" : "[");
    write(origins.count(each) ? origins[each] : -1LL);
    put(","), write(layout.value(const_cast<void*>(each)));
    for (int offset : layout.links) {
      if (offset >= 0) put(","), write_node(field<void*>(each, offset));
    }
    if (layout.neighbors >= 0) {
      for (void* next : field<std::vector<void*>>(each, layout.neighbors))
        put(","), write_node(next);
    }
    put("]");
  }
}

}  // namespace

const Json& item(const Json& list, std::size_t at) { return list.items[at]; }
std::size_t length(const Json& list) { return list.items.size(); }
bool says(const Json& text, const char* word) { return text.text == word; }
long long whole(const Json& number) { return number.text == "true" ? 1 : std::stoll(number.text); }
double real(const Json& number) { return std::strtod(number.text.c_str(), nullptr); }
void* node(const Json& row) { return whole(row) < 0 ? nullptr : sent[whole(row)]; }
void read(const Json& from, std::string& into) { into = std::string(from.text); }
void read(const Json& from, char& into) { into = from.text[0]; }

void put(const char* json) {
  if (reply->size() > kLongestReply) fail("memory", "gave an answer too large to check");
  *reply += json;
}

void write(bool value) { put(value ? "true" : "false"); }
void write(char value) { write(std::string(1, value)); }
void write(long long value) { put(std::to_string(value).c_str()); }

void write(double value) {
  if (std::isnan(value)) return put("NaN");
  if (std::isinf(value)) return put(value > 0 ? "Infinity" : "-Infinity");
  char text[32];
  std::snprintf(text, sizeof text, "%.16e", value);
  put(text);
}

void write(const std::string& value) {
  put("\"");
  for (unsigned char letter : value) {
    char text[8] = {static_cast<char>(letter)};
    if (letter < ' ' || letter == '"' || letter == '\\') {
      std::snprintf(text, sizeof text, "\\u%04x", letter);
    }
    put(text);
  }
  put("\"");
}

void write_node(const void* node) {
  if (!node) return put("-1");
  // Memory that was never set is filled with a pattern, which no address begins with.
  if (reinterpret_cast<std::uintptr_t>(node) >> 56)
    fail("error", "left a pointer that was never set in its answer");
  if (__asan_address_is_poisoned(node)) fail("error", "left a deleted node in its answer");
  auto [found, is_new] = reached_rows.emplace(node, reached.size());
  if (is_new) reached.push_back(node);
  write(found->second);
}

ASKBACK_ALL_USUAL()

}  // namespace askback
