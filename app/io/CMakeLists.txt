# libtiff 4.5 is the first with error handlers for each file, which threads need.
pkg_check_modules(IMAGE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
    lcms2 libjpeg libpng libtiff-4>=4.5 libwebp libwebpdemux zlib)

add_library(gridlens_io STATIC
    codec/atomic_file.cpp
    codec/byte_source.cpp
    codec/canvas.cpp
    codec/colour_profile.cpp
    codec/orientation.cpp
    codec/output_rows.cpp
    codec/palette.cpp
    command_text.cpp
    formats/bmp.cpp
    formats/gif.cpp
    formats/jpeg.cpp
    formats/png.cpp
    formats/pnm.cpp
    formats/tiff.cpp
    formats/tiff_file.cpp
    formats/tiff_page.cpp
    formats/tiff_pixels.cpp
    formats/tiff_writer.cpp
    formats/webp.cpp
    image_file.cpp
    image_source.cpp
    json_file.cpp
    kernel_file.cpp
    native_path.cpp
    pipeline_file.cpp
    result_csv.cpp
    result_file.cpp
    result_trace.cpp
    results/from_json.cpp
    results/json_field.cpp
    results/to_json.cpp
    running_checksum.cpp
    save_bytes.cpp
    side_outputs.cpp
    step_images.cpp)
target_link_libraries(gridlens_io PUBLIC gridlens_core Qt6::Core
    PRIVATE gridlens_operations gridlens_samples PkgConfig::IMAGE_LIBRARIES)
