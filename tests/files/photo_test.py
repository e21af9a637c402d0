"""A photographer's files: Exif, XMP, resolution, location, thumbnails and colour spaces."""
import io
import os
import struct
import zlib

import numpy as np
from PIL import Image, ImageCms

from file_case import (FileCase, bytes_of, corners, noise, pixels_of, quadrants, save, set_tags, tags, tool,
                       write_bytes)

ENDINGS = ['jpg', 'png', 'tif', 'webp']
WORDS = {'DateTimeOriginal': '2020:01:02 03:04:05', 'Copyright': 'Müller & Söhne', 'Rating': 5, 'ISO': 400,
         'LensModel': '50 mm', 'Subject': '<heron>'}


def add_chunk(path, kind, data):
    """Puts a chunk behind a PNG file's header."""
    file = bytes_of(path)
    chunk = struct.pack('>I', len(data)) + kind + data + struct.pack('>I', zlib.crc32(kind + data))
    write_bytes(path, file[:33] + chunk + file[33:])


def shown(path):
    """The first pixel in sRGB."""
    with Image.open(path) as image:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info['icc_profile']))
        return ImageCms.profileToProfile(image, profile, ImageCms.createProfile('sRGB')).getpixel((0, 0))


class PhotoTest(FileCase):
    def photo(self, path, **more):
        save(path, quadrants(), dpi=(300, 300))
        set_tags(path, **WORDS, **more)

    def test_words_pass_from_each_format_to_the_next(self):
        self.photo('0.jpg')
        source = '0.jpg'
        for number, ending in enumerate(ENDINGS + ['jpg', 'tif', 'png', 'jpg'], 1):
            target = f'{number}.{ending}'
            self.assertNotIn('lacks', self.filter(source, target, 'flip-h'))
            found = tags(target)
            self.assertEqual({key: found.get(key) for key in WORDS}, WORDS, target)
            self.assertAlmostEqual(found['XResolution'], 300, delta=0.01, msg=target)
            source = target

    def test_a_format_names_what_it_cannot_hold(self):
        self.photo('in.jpg')
        self.assertIn('lacks: Exif, XMP', self.filter('in.jpg', 'out.bmp'))
        self.assertEqual(tags('out.bmp')['PixelsPerMeterX'], 11811)

    def test_location_stays_only_in_its_own_file_or_when_asked(self):
        place = {'GPSLatitude': 48.5, 'GPSLatitudeRef': 'N', 'XMP:GPSLongitude': 9.25}
        self.photo('in.jpg', **place)
        for ending in ENDINGS:
            self.assertIn('location', self.filter('in.jpg', f'out.{ending}'))
            self.assertEqual([key for key in tags(f'out.{ending}') if 'GPS' in key], [])
            self.filter('in.jpg', f'all.{ending}', 'copy', '--metadata', 'all')
            self.assertEqual(tags(f'all.{ending}')['GPSLatitude'], 48.5)
        self.filter('in.jpg', './in.jpg')
        self.assertEqual([tags('in.jpg')[key] for key in ['GPSLatitude', 'GPSLongitude']], [48.5, 9.25])

    def test_place_names_in_png_texts_are_a_location(self):
        save('in.png', quadrants())
        add_chunk('in.png', b'tEXt', b'photoshop:City\0Munich')
        self.assertIn('location', self.filter('in.png', 'out.png'))
        self.assertNotIn('Munich', tags('out.png').values())

    def test_exiftool_finds_no_fault_in_a_saved_jpeg(self):
        save('in.jpg', quadrants())
        set_tags('in.jpg', Make='X', ExifImageWidth=96, ExifImageHeight=64)
        self.filter('in.jpg', 'out.jpg', 'transpose')
        self.assertEqual(tool('exiftool', '-validate', '-warning', '-a', '-s3', 'out.jpg').strip(), 'OK')

    def test_none_keeps_no_words(self):
        self.photo('in.jpg', Comment='private', Keywords='private')
        for ending in ENDINGS:
            self.filter('in.jpg', f'out.{ending}', 'copy', '--metadata', 'none')
            self.assertEqual(set(tags(f'out.{ending}')) & {*WORDS, 'Comment', 'Keywords'}, set())

    def test_no_thumbnail_survives(self):
        save('small.jpg', noise((8, 8, 3)))
        self.photo('in.jpg')
        tool('exiftool', '-ThumbnailImage<=small.jpg', '-PhotoshopThumbnail<=small.jpg',
             '-XMP-xmp:ThumbnailImage<=small.jpg', '-XMP-GImage:ImageData<=small.jpg', 'in.jpg')

        def pictures(path):
            return [key for key in tags(path) if 'Thumbnail' in key or key == 'ImageData']
        self.assertLessEqual({'ThumbnailImage', 'ImageData'}, set(pictures('in.jpg')))
        for ending in ENDINGS:
            self.filter('in.jpg', f'out.{ending}', 'linear', '--metadata', 'all')
            self.assertEqual(pictures(f'out.{ending}'), [])
            self.assertNotIn(bytes_of('small.jpg')[-40:], bytes_of(f'out.{ending}'))

    def test_orientation_and_sizes_are_made_true(self):
        self.photo('in.jpg', Orientation=6, ExifImageWidth=96, ExifImageHeight=64, **{'XMP:Orientation': 6})
        self.filter('in.jpg', 'out.png')
        self.assertNear(corners(pixels_of('out.png')), corners(np.rot90(quadrants(), -1)), 3)
        self.assertEqual(set(tool('exiftool', '-a', '-n', '-s3', '-Orientation', 'out.png').split()), {'1'})
        self.assertEqual([tags('out.png')[key] for key in ['ExifImageWidth', 'ExifImageHeight']], [64, 96])

    def test_unequal_resolutions_follow_a_transpose(self):
        save('fax.tif', quadrants(), dpi=(204, 98))
        for ending in ['tif', 'jpg', 'png']:
            self.filter('fax.tif', f'out.{ending}', 'transpose')
            with Image.open(f'out.{ending}') as image:
                self.assertNear(np.array(image.info['dpi'], float), (98, 204), 0.02)

    def test_colour_spaces_without_a_profile_are_kept(self):
        green = np.full((8, 8, 3), (64, 160, 72), np.uint8)
        save('linear.png', np.full((8, 8, 3), 55, np.uint8))
        add_chunk('linear.png', b'gAMA', struct.pack('>I', 100000))
        save('bt2020.png', green)
        add_chunk('bt2020.png', b'cICP', bytes([9, 13, 0, 1]))
        save('adobe.jpg', green, quality=100)
        set_tags('adobe.jpg', ColorSpace=65535, InteropIndex='R03')
        # Worked out from each space's transfer function and its matrix to sRGB.
        for source, colour in ('linear.png', (128, 128, 128)), ('bt2020.png', (0, 168, 53)), \
                ('adobe.jpg', (0, 161, 62)):
            self.filter(source, 'out.png')
            self.assertSame(pixels_of('out.png'), pixels_of(source))
            self.assertNear(shown('out.png'), colour, 2)

    def test_a_padded_profile_reaches_png(self):
        profile = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
        save('in.jpg', quadrants(), icc_profile=profile + bytes(7))
        self.filter('in.jpg', 'out.png')
        self.assertEqual(tags('out.png')['ProfileDescription'], 'sRGB built-in')

    def test_a_jpeg_may_lack_its_end_marker_but_no_pixels(self):
        save('whole.jpg', noise((48, 64, 3)))
        write_bytes('no-end.jpg', bytes_of('whole.jpg')[:-2])
        self.assertSame(self.opened('no-end.jpg'), pixels_of('whole.jpg'))
        write_bytes('cut.jpg', bytes_of('whole.jpg')[:-200])
        self.assertIn('cut off', self.refusal('cut.jpg', 'out.png'))

    def test_further_pictures_get_a_note(self):
        save('two.jpg', quadrants(), format='MPO', save_all=True, append_images=[Image.new('RGB', (8, 8))])
        self.assertIn('Further pictures in it: 1', self.filter('two.jpg', 'out.png'))

    def test_quality(self):
        save('in.png', noise((64, 64, 3)))
        for ending in ['jpg', 'webp']:
            self.filter('in.png', f'default.{ending}')
            self.filter('in.png', f'low.{ending}', 'copy', '--quality', '20')
            self.assertLess(2 * os.path.getsize(f'low.{ending}'), os.path.getsize(f'default.{ending}'))
        self.assertEqual(tool('exiftool', '-s3', '-JPEGQualityEstimate', 'default.jpg', 'low.jpg').split()[2:6:3],
                         ['95', '20'])
        self.assertSame(pixels_of('default.webp'), pixels_of('in.png'))

    def test_a_batch_follows_the_same_options(self):
        os.mkdir('in')
        self.photo('in/a.jpg', GPSLatitude=48.5)
        self.cli('batch', 'in', 'out', 'flip-h')
        self.assertEqual([tags('out/a.jpg').get(key) for key in ['ISO', 'GPSLatitude']], [400, None])
        self.cli('batch', 'in', 'out', 'flip-h', '--metadata', 'none', '--overwrite')
        self.assertNotIn('ISO', tags('out/a.jpg'))
