# libtiff 4.5 is the first with error handlers for each file, which threads need.
pkg_check_modules(IMAGE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
    lcms2 libdeflate libexif libjpeg libpng libtiff-4>=4.5 libwebp libwebpdemux pugixml zlib)
pkg_check_modules(MODULE_LIBRARIES REQUIRED IMPORTED_TARGET libheif>=1.15 libjxl>=0.7 libjxl_threads OpenEXR>=3.1)
find_package(GIF 5 REQUIRED)

# What all image formats share.
add_library(gridlens_codec STATIC
    codec/animation.cpp
    codec/atomic_file.cpp
    codec/byte_source.cpp
    codec/canvas.cpp
    codec/colour_profile.cpp
    codec/colour_space.cpp
    codec/decoding.cpp
    codec/encoding.cpp
    codec/loss.cpp
    codec/orientation.cpp
    codec/output_rows.cpp
    codec/palette.cpp
    codec/stored_type.cpp
    description/exif.cpp
    description/follow.cpp
    description/imagej.cpp
    description/iptc.cpp
    description/ome.cpp
    description/tiff_extras.cpp
    description/tiff_tags.cpp
    description/tifffile.cpp
    description/units.cpp
    description/words.cpp
    description/xml.cpp
    description/xmp.cpp)
target_link_libraries(gridlens_codec PUBLIC gridlens_core Qt6::Core
    PRIVATE gridlens_operations PkgConfig::IMAGE_LIBRARIES)

add_library(gridlens_codec_module MODULE module/exr.cpp module/heif.cpp module/jxl.cpp module/module.cpp)
set_target_properties(gridlens_codec_module PROPERTIES
    OUTPUT_NAME gridlens-codecs PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(gridlens_codec_module PRIVATE gridlens_codec PkgConfig::MODULE_LIBRARIES)

add_library(gridlens_io STATIC
    command_text.cpp
    formats/arrays.cpp
    formats/bmp.cpp
    formats/gif.cpp
    formats/in_module.cpp
    formats/jpeg.cpp
    formats/jpeg_markers.cpp
    formats/png.cpp
    formats/png_chunks.cpp
    formats/pnm.cpp
    formats/tiff.cpp
    formats/tiff_blocks.cpp
    formats/tiff_file.cpp
    formats/tiff_page.cpp
    formats/tiff_pixels.cpp
    formats/tiff_stack.cpp
    formats/tiff_strips.cpp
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
target_link_libraries(gridlens_io PUBLIC gridlens_codec
    PRIVATE gridlens_operations gridlens_samples PkgConfig::IMAGE_LIBRARIES GIF::GIF ${CMAKE_DL_LIBS})
add_dependencies(gridlens_io gridlens_codec_module)
