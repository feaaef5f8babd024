#include "tests/support/zips.h"

#include <zlib.h>

namespace qalaa::test {

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& parts) {
  const auto numbers = [](std::initializer_list<std::size_t> values, int bytes) {
    std::string text;
    for (const std::size_t value : values) {
      for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(value >> (8 * byte));
    }
    return text;
  };
  std::string files;
  std::string directory;
  for (const auto& [name, content] : parts) {
    const std::size_t check =
        ::crc32(0, reinterpret_cast<const Bytef*>(content.data()), static_cast<uInt>(content.size()));
    const std::string facts = numbers({20, 0, 0, 0, 33}, 2) + numbers({check, content.size(), content.size()}, 4) +
                              numbers({name.size(), 0}, 2);
    directory.append("PK\1\2" + numbers({20}, 2) + facts + numbers({0, 0, 0, 0, 0}, 2) + numbers({files.size()}, 4))
        .append(name);
    files.append("PK\3\4" + facts).append(name).append(content);
  }
  return files + directory + "PK\5\6" + numbers({0, 0, parts.size(), parts.size()}, 2) +
         numbers({directory.size(), files.size()}, 4) + numbers({0}, 2);
}

}  // namespace qalaa::test
