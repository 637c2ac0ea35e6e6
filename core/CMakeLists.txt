find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_library(tilewright_core STATIC)
add_library(tilewright::core ALIAS tilewright_core)
tilewright_sources(tilewright_core .)
target_compile_features(tilewright_core PUBLIC cxx_std_20)
target_include_directories(tilewright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tilewright_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE PkgConfig::pixman PkgConfig::stb PNG::PNG)
target_precompile_headers(tilewright_core PRIVATE ${TILEWRIGHT_COMMON_HEADERS})

tilewright_embed_font(tilewright_core text_font Inter-Regular.otf)
tilewright_embed_font(tilewright_core strong_font Inter-SemiBold.otf)
tilewright_embed(tilewright_core player_page ${PROJECT_SOURCE_DIR}/assets/player/page.html)
foreach(script game types projection chunk engine viewer)
  tilewright_embed(tilewright_core player_${script} ${PROJECT_SOURCE_DIR}/assets/player/${script}.js)
endforeach()
