"""A microscopist's files: axes, sizes, calibration, display tables and stored types, as tifffile reads them."""
import os

import numpy as np
import tifffile
from PIL import Image

from file_case import FileCase, bytes_of, noise, write_bytes

RAMP = np.arange(256, dtype=np.uint8)
GREEN = np.stack([0 * RAMP, RAMP, 0 * RAMP])
MAGENTA = np.stack([RAMP, 0 * RAMP, RAMP])


class StackTest(FileCase):
    def filtered(self, *steps, source='in.tif', target='out.tif'):
        self.filter(source, target, *steps)
        file = tifffile.TiffFile(target)
        self.addCleanup(file.close)
        return file

    def test_hyperstack(self):
        stack = noise((2, 3, 2, 6, 8), np.uint16)
        labels = [f'plane {number} µ' for number in range(12)]
        kept = {'spacing': 0.5, 'unit': 'um', 'finterval': 2.5, 'mode': 'composite', 'Labels': labels,
                'Ranges': (0.0, 100.0, 5.0, 3000.0), 'Info': 'objective = 63x'}
        tifffile.imwrite('in.tif', stack, imagej=True, resolution=(10, 4),
                         metadata={'axes': 'TZCYX', 'LUTs': [GREEN, MAGENTA], **kept})
        out = self.filtered('transpose')
        self.assertEqual(out.series[0].axes, 'TZCYX')
        self.assertSame(out.asarray(), stack.swapaxes(-1, -2))
        self.assertEqual({key: out.imagej_metadata.get(key) for key in kept}, kept)
        self.assertSame(np.array(out.imagej_metadata['LUTs']), np.array([GREEN, MAGENTA]))
        self.assertEqual(out.pages[0].resolution, (4, 10))
        self.assertSame(self.opened('in.tif'), stack)

    def test_ome_tiff_in_any_order(self):
        for axes in 'TZCYX', 'CTZYX', 'ZCTYX':
            stack = noise((2, 3, 4, 6, 8), np.uint16)
            names = [f'dye <{number}>' for number in range(stack.shape[axes.index('C')])]
            tifffile.imwrite('in.ome.tif', stack, metadata={
                'axes': axes, 'PhysicalSizeX': 0.1, 'PhysicalSizeY': 0.2, 'PhysicalSizeZ': 0.5,
                'Channel': {'Name': [name.replace('<', '&lt;').replace('>', '&gt;') for name in names]}})
            out = self.filtered('transpose', source='in.ome.tif', target=f'{axes}.ome.tif')
            self.assertEqual(out.series[0].axes, axes)
            self.assertSame(out.asarray(), stack.swapaxes(-1, -2))
            pixels = tifffile.xml2dict(out.ome_metadata)['OME']['Image']['Pixels']
            self.assertEqual([pixels[f'PhysicalSize{axis}'] for axis in 'XYZ'], [0.2, 0.1, 0.5])
            self.assertEqual([channel['Name'] for channel in pixels['Channel']], names)

    def test_further_positions_get_a_note(self):
        with tifffile.TiffWriter('in.ome.tif') as file:
            for _ in range(2):
                file.write(noise((5, 6, 8)), metadata={'axes': 'ZYX'})
        self.assertIn('position', self.filter('in.ome.tif', 'out.npy'))
        self.assertEqual(np.load('out.npy').shape, (5, 6, 8))

    def test_calibration_stays(self):
        line = {'cf': 0, 'c0': -32768, 'c1': 1, 'vunit': 'HU'}
        tifffile.imwrite('in.tif', noise((6, 8), np.uint16), imagej=True, metadata=line)
        found = self.filtered('flip-v').imagej_metadata
        self.assertEqual({key: found.get(key) for key in line}, line)

    def test_a_display_table_leaves_the_values_alone(self):
        values = noise((6, 8))
        table = GREEN.astype(np.uint16) * 256
        tifffile.imwrite('in.tif', values, imagej=True, colormap=table)
        out = self.filtered()
        self.assertSame(out.asarray(), values)
        self.assertSame(out.pages[0].colormap >> 8, table >> 8)
        tifffile.imwrite('white.tif', values, photometric='miniswhite', description='ImageJ=1.53c\n',
                         metadata=None)
        self.assertSame(self.opened('white.tif'), values)

    def test_every_slice_opens_however_it_is_stored(self):
        stack = noise((5, 16, 16), np.uint16)
        for options in ({'imagej': True, 'truncate': True}, {'truncate': True}, {'planarconfig': 'separate'},
                        {'volumetric': True, 'tile': (2, 16, 16)}, {'bigtiff': True, 'byteorder': '>'},
                        {'volumetric': True, 'tile': (2, 16, 16), 'compression': 'zlib', 'byteorder': '>'}):
            with self.subTest(**options):
                tifffile.imwrite('in.tif', stack, photometric='minisblack', **options)
                self.assertSame(self.opened('in.tif'), stack)

    def test_a_one_directory_stack_that_is_cut_off_is_refused(self):
        tifffile.imwrite('in.tif', noise((5, 16, 16)), imagej=True, truncate=True)
        write_bytes('in.tif', bytes_of('in.tif')[:-300])
        self.assertIn('cut off', self.refusal('in.tif', 'out.tif'))

    def test_without_a_photometric_tag_ambiguous_colours_are_refused(self):
        tifffile.imwrite('in.tif', noise((6, 8, 4)), photometric='separated')
        write_bytes('in.tif', bytes_of('in.tif').replace(b'\x06\x01\x03\x00', b'\x07\x01\x03\x00', 1))
        self.assertIn('Photometric', self.refusal('in.tif', 'out.tif'))

    def test_the_stored_type_returns_where_the_values_fit(self):
        for dtype in np.int8, np.int16, np.int32, np.uint32, np.float16, np.float64:
            values = (np.arange(48).reshape(6, 8) - (0 if dtype == np.uint32 else 20)).astype(dtype)
            tifffile.imwrite('in.tif', values)
            self.assertSame(self.filtered('flip-h').asarray(), values[:, ::-1])
        tifffile.imwrite('in.tif', np.array([[-3, 4]], np.int16))
        self.assertSame(self.filtered('gain:factor=0.5').asarray(), np.array([[-1.5, 2]], np.float32))

    def test_geographic_tags_stay_while_the_geometry_holds(self):
        tifffile.imwrite('in.tif', noise((6, 8), np.float32),
                         extratags=[(33550, 'd', 3, (30, 30, 0), True), (42113, 's', 0, '-9999', True)])
        self.assertEqual(self.filtered('linear').pages[0].tags[33550].value, (30, 30, 0))
        self.assertIn('geographic tags', self.filter('in.tif', 'flipped.tif', 'flip-h'))
        with tifffile.TiffFile('flipped.tif') as flipped:
            self.assertEqual([tag in flipped.pages[0].tags for tag in (33550, 42113)], [False, True])

    def test_an_animation_is_a_stack_in_time(self):
        frames = np.stack([np.full((6, 8, 3), (60 * number, 10, 200), np.uint8) for number in range(3)])
        for ending in 'gif', 'png', 'webp':
            first, *rest = map(Image.fromarray, frames)
            first.save(f'in.{ending}', save_all=True, append_images=rest, duration=250, lossless=True)
            out = self.filtered(source=f'in.{ending}', target=f'{ending}.tif')
            self.assertEqual((out.series[0].axes, out.imagej_metadata['finterval']), ('TYXS', 0.25))
            self.assertSame(out.asarray()[..., :3], frames)

    def test_tiff_is_compressed_where_that_pays(self):
        mask = np.zeros((1024, 1024), np.uint8)
        mask[100:400, 300:900] = 1
        for values, is_small in (mask, True), (noise((1024, 1024)), False):
            np.save('in.npy', values)
            out = self.filtered(source='in.npy', target=f'{is_small}.tif')
            self.assertSame(out.asarray(), values)
            self.assertEqual(out.pages[0].compression != 1, is_small)
        self.assertLess(os.path.getsize('True.tif'), 20000)
