add_library(gridlens_samples STATIC
    card.cpp
    echo.cpp
    lettering.cpp
    noise.cpp
    samples.cpp)
target_link_libraries(gridlens_samples PUBLIC gridlens_core)
target_compile_options(gridlens_samples PRIVATE -fno-math-errno)
