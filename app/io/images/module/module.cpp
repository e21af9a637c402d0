#include "app/io/images/module/module.hpp"

extern "C" Q_DECL_EXPORT const gridlens::io::CodecModule gridlensCodecs{
    gridlens::io::decodeHeif, gridlens::io::decodeJxl, gridlens::io::decodeExr, gridlens::io::encodeExr};
