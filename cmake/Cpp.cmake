# Only examples and tests are compiled as C++, so the product builds without that compiler.

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_CXX_EXTENSIONS OFF)
else()
    message(STATUS "No C++ examples or tests: there is no C++ compiler")
    unset(CMAKE_CXX_COMPILER CACHE) # So that one which is installed later is found.
endif()
