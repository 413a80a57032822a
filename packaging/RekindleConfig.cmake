# find_package(Rekindle) gives the target Rekindle::Rekindle. Paths are relative, so that the prefix can be moved.
if(NOT TARGET Rekindle::Rekindle)
  get_filename_component(_rekindle "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Rekindle::Rekindle SHARED IMPORTED)
  set_target_properties(Rekindle::Rekindle PROPERTIES
    IMPORTED_LOCATION "${_rekindle}/lib/libATen.so"
    IMPORTED_SONAME @SONAME@
    INTERFACE_INCLUDE_DIRECTORIES
      "${_rekindle}/include;${_rekindle}/include/TH;${_rekindle}/include/THNN;${_rekindle}/include/THC;${_rekindle}/include/THCUNN")
  unset(_rekindle)
endif()
