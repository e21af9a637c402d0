"""HEIC, AVIF, JPEG XL, OpenEXR, NumPy and CSV, against the programs of those who made the formats."""
import os
import struct

import numpy as np
from PIL import Image

from file_case import (FileCase, bytes_of, corners, noise, pixels_of, quadrants, save, set_tags, tags, tool,
                       write_bytes)


def write_exr(path, channels, window=None):
    """An uncompressed OpenEXR file. `channels` maps each name to a plane of float16, float32 or uint32."""
    names = sorted(channels)
    height, width = channels[names[0]].shape
    box = struct.pack('<4i', *(window or (0, 0, width - 1, height - 1)))
    types = ['uint32', 'float16', 'float32']
    listed = b''.join(name.encode() + struct.pack('<xi4xii', types.index(channels[name].dtype.name), 1, 1)
                      for name in names)
    header = struct.pack('<ii', 20000630, 2)
    for name, kind, value in (('channels', 'chlist', listed + b'\0'), ('compression', 'compression', b'\0'),
                              ('dataWindow', 'box2i', box), ('displayWindow', 'box2i', box),
                              ('lineOrder', 'lineOrder', b'\0'),
                              ('pixelAspectRatio', 'float', struct.pack('<f', 1)),
                              ('screenWindowCenter', 'v2f', bytes(8)),
                              ('screenWindowWidth', 'float', struct.pack('<f', 1))):
        header += f'{name}\0{kind}\0'.encode() + struct.pack('<i', len(value)) + value
    rows = [b''.join(channels[name][y].tobytes() for name in names) for y in range(height)]
    first = len(header) + 1 + 8 * height
    offsets = struct.pack(f'<{height}Q', *(first + y * (8 + len(rows[0])) for y in range(height)))
    write_bytes(path, header + b'\0' + offsets +
                b''.join(struct.pack('<ii', y, len(row)) + row for y, row in enumerate(rows)))


class NewFormatsTest(FileCase):
    def encode_heic(self, *arguments):
        if 'x265' not in tool('heif-enc', '--list-encoders'):
            self.skipTest('heif-enc needs the package libheif-plugin-x265 on this system')
        tool('heif-enc', '-o', 'in.heic', *arguments)

    def encode_all(self, source):
        self.encode_heic('-q', '90', source)
        tool('avifenc', '--speed', '10', '--lossless', source, 'in.avif')
        tool('cjxl', '-d', '0', '-e', '1', source, 'in.jxl')
        return ['in.heic', 'in.avif', 'in.jxl']

    def test_colours_and_alpha(self):
        alpha = np.repeat([[255], [100]], 32, axis=0) + np.zeros(96, int)
        for picture in quadrants(), np.dstack([quadrants(), alpha]).astype(np.uint8):
            save('in.png', picture)
            heic, *lossless = self.encode_all('in.png')
            self.assertNear(corners(self.opened(heic)), corners(picture), 3)
            for path in lossless:
                self.assertSame(self.opened(path), picture)

    def test_full_depth(self):
        ramp = np.tile(np.linspace(0, 65535, 1024).astype(np.uint16), (64, 1))
        np.save('ramp.npy', np.dstack([ramp] * 3))
        self.filter('ramp.npy', 'in.png')
        self.encode_heic('-L', '-b', '10', 'in.png')
        tool('avifenc', '--speed', '10', '--min', '0', '--max', '0', '--depth', '12', 'in.png', 'in.avif')
        tool('cjxl', '-d', '0', '-e', '1', 'in.png', 'in.jxl')
        # Eight bits would be out by up to 128.
        for path, tolerance in ('in.heic', 70), ('in.avif', 20), ('in.jxl', 0):
            self.assertNear(self.opened(path)[..., 1].astype(int), ramp, tolerance)

    def test_gray_of_limited_range(self):
        save('in.png', np.tile(np.arange(256, dtype=np.uint8), (64, 1)))
        for depth, white in ('8', 255), ('10', 65535):
            tool('avifenc', '--speed', '10', '--min', '0', '--max', '0', '--yuv', '400', '--range', 'limited',
                 '--depth', depth, 'in.png', 'in.avif')
            self.assertNear(self.opened('in.avif')[0, :, 1] / white, np.arange(256) / 255, 0.005)

    def test_upright_with_their_words(self):
        save('in.jpg', quadrants(), quality=100)
        set_tags('in.jpg', Orientation=6, Copyright='Example', Rating=4)
        self.encode_heic('-q', '90', 'in.jpg')
        tool('avifenc', '--speed', '10', '--irot', '3', 'in.jpg', 'in.avif')
        tool('cjxl', '-e', '1', 'in.jpg', 'in.jxl')
        # In HEIC only a box turns the picture, never Exif, and not every heif-enc writes that box.
        heic_turns = -1 if b'irot' in bytes_of('in.heic') else 0
        for path, turns in ('in.heic', heic_turns), ('in.avif', -1), ('in.jxl', -1):
            with self.subTest(path):
                self.filter(path, 'out.png')
                self.assertNear(corners(pixels_of('out.png')), corners(np.rot90(quadrants(), turns)), 6)
                found = tags('out.png')
                self.assertEqual([found.get(key) for key in ('Orientation', 'Copyright', 'Rating')],
                                 [1, 'Example', 4])

    def test_a_wide_colour_space_is_kept(self):
        save('in.png', quadrants())
        tool('avifenc', '--speed', '10', '--cicp', '12/13/6', 'in.png', 'in.avif')
        self.filter('in.avif', 'p3.png')
        self.assertEqual(tags('p3.png')['ColorPrimaries'], 12)
        for path in self.encode_all('p3.png'):
            self.filter(path, 'out.tif')
            red = [float(number) for number in tags('out.tif')['RedMatrixColumn'].split()]
            self.assertNear(red, (0.515, 0.241, -0.001), 0.002)

    def test_lossy_jpeg_xl_and_its_animations(self):
        save('in.png', quadrants())
        tool('cjxl', '-d', '1', '-e', '3', 'in.png', 'lossy.jxl')
        self.assertNear(corners(self.opened('lossy.jxl')), corners(quadrants()), 4)
        frames = np.stack([quadrants(), quadrants()[::-1], quadrants()[:, ::-1]])
        save('moving.png', frames[0], save_all=True, append_images=[*map(Image.fromarray, frames[1:])],
             duration=100)
        tool('cjxl', '-d', '0', '-e', '1', 'moving.png', 'moving.jxl')
        self.assertSame(self.opened('moving.jxl')[..., :3], frames)

    def test_openexr_opens(self):
        light = (noise((6, 8, 3), np.float32) * 1000).astype(np.float16)
        write_exr('in.exr', dict(zip('RGB', np.moveaxis(light, -1, 0))))
        self.assertSame(self.opened('in.exr'), light)
        one = np.ones((1, 1), np.float32)
        write_exr('alpha.exr', {'R': one, 'G': one / 2, 'B': one / 4, 'A': one / 2})
        self.assertEqual(self.opened('alpha.exr').tolist(), [[[2, 1, 0.5, 0.5]]])
        write_exr('labels.exr', {'id': np.array([[16777217]], np.uint32)})
        self.assertIn('merge', self.refusal('labels.exr', 'out.tif'))

    def test_openexr_is_saved(self):
        light = (noise((6, 8, 3), np.float32) * 1000).astype(np.float16)
        write_exr('in.exr', dict(zip('RGB', np.moveaxis(light, -1, 0))))
        self.filter('in.exr', 'out.exr', 'flip-v')
        # One uncompressed tile ends the file: row by row, with the channels in the order B, G, R.
        tool('exrmaketiled', '-z', 'none', 'out.exr', 'plain.exr')
        rows = np.frombuffer(bytes_of('plain.exr')[-light.nbytes:], np.float16).reshape(6, 3, 8)
        self.assertSame(rows.swapaxes(1, 2)[..., ::-1], light[::-1])

    def test_openexr_attributes_are_kept_or_named(self):
        write_exr('plain.exr', {'Y': noise((6, 8), np.float32)})
        tool('exrstdattr', '-owner', 'Example', '-isoSpeed', '100', 'plain.exr', 'in.exr')
        self.assertIn("attributes isoSpeed.", self.filter('in.exr', 'out.exr'))
        self.assertEqual(tags('out.exr')['Owner'], 'Example')

    def test_numpy_arrays_return_as_they_came(self):
        for shape in (6, 8), (6, 8, 3), (6, 8, 4), (5, 6, 8), (2, 6, 8, 3), (2, 5, 6, 8):
            values = noise(shape, np.uint16)
            np.save('in.npy', values)
            self.assertSame(self.opened('in.npy'), values)
        values = noise((6, 8), np.float32)
        for stored in values.astype('>f4'), np.asfortranarray(values):
            np.save('in.npy', stored)
            self.assertSame(self.opened('in.npy'), values)
        np.save('in.npy', np.array([[None]]))
        self.assertIn('in.npy', self.refusal('in.npy', 'out.tif'))

    def test_csv(self):
        values = noise((6, 8), np.float32)
        np.save('in.npy', values)
        self.filter('in.npy', 'out.csv')
        self.assertSame(np.loadtxt('out.csv', np.float32, delimiter=','), values)
        self.assertIn('.npy', self.refusal('sample:noise:2048x2048:gray8', 'large.csv'))

    def test_cut_off_files_are_refused(self):
        save('in.png', noise((64, 64, 3)))
        np.save('in.npy', noise((64, 64)))
        write_exr('in.exr', {'Y': noise((64, 64), np.float32)})
        for path in self.encode_all('in.png') + ['in.npy', 'in.exr']:
            whole = bytes_of(path)
            for length in 40, len(whole) // 2, len(whole) - 1:
                with self.subTest(path=path, length=length):
                    write_bytes('cut', whole[:length])
                    self.assertIn('cut off', self.refusal('cut', 'out.tif'))

    def test_a_claim_past_the_size_limit_is_refused(self):
        write_exr('in.exr', {'Y': noise((1, 1), np.float32)}, window=(0, 0, 199999, 199999))
        with open('in.npy', 'wb') as file:
            np.lib.format.write_array_header_1_0(
                file, {'descr': '|u1', 'fortran_order': False, 'shape': (200000, 200000)})
        for path in 'in.exr', 'in.npy':
            self.assertIn('200000', self.refusal(path, 'out.tif').replace(',', ''))

    def test_a_batch_opens_them(self):
        save('in.png', quadrants())
        os.mkdir('in')
        for number, path in enumerate(self.encode_all('in.png')):
            os.rename(path, f'in/{number}-{path}')
        write_exr('in/3.exr', {'Y': noise((6, 8), np.float32)})
        self.assertIn('0 failed', self.cli('batch', 'in', 'out', 'flip-h'))
        self.assertEqual(len([name for name in os.listdir('out') if not name.startswith('.')]), 4)
