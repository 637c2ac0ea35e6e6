# tilewright_embed(TARGET NAME FILE) compiles FILE's bytes into TARGET as `std::string_view tilewright::embedded::NAME()`.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(WRITE ${output} "#include <string_view>\nnamespace tilewright::embedded {\n"
    "std::string_view ${name}() {\n  static const char bytes[] = \"${bytes}\";\n  return {bytes, sizeof bytes - 1};\n}\n}\n")
  return()
endif()

function(tilewright_embed target name file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dfile=${file} -Doutput=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -w)
endfunction()

# The same for an installed font.
function(tilewright_embed_font target name file)
  find_file(font_${name} ${file} REQUIRED PATHS /usr/share/fonts
    PATH_SUFFIXES opentype/inter truetype/jetbrains-mono truetype/materialdesignicons-webfont)
  tilewright_embed(${target} ${name} ${font_${name}})
endfunction()
