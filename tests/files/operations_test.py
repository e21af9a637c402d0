"""The operations against SciPy, NumPy and Pillow, and two whole jobs: a photographer's and a microscopist's."""
import json
import os
import subprocess

import numpy as np
import tifffile
from PIL import Image
from scipy import ndimage

from file_case import FileCase, noise, pixels_of, save, set_tags, tags


def otsu(values):
    levels = np.unique(values)[:-1]
    variances = [(values <= level).sum() * (values > level).sum()
                 * (values[values <= level].mean() - values[values > level].mean()) ** 2 for level in levels]
    return levels[np.argmax(variances)]


def bilateral(image, sigma, colour):
    radius = int(np.ceil(2 * sigma))
    padded = np.pad(image, ((radius, radius), (radius, radius), (0, 0)), 'edge')
    windows = np.lib.stride_tricks.sliding_window_view(padded, (2 * radius + 1,) * 2, (0, 1))
    dy, dx = np.mgrid[-radius:radius + 1, -radius:radius + 1]
    apart = ((windows - image[..., None, None]) ** 2).sum(2, keepdims=True)
    weights = np.exp(-(dx ** 2 + dy ** 2) / (2 * sigma ** 2) - apart / (2 * colour ** 2))
    return (weights * windows).sum((3, 4)) / weights.sum((3, 4))


class OperationsTest(FileCase):
    def setUp(self):
        super().setUp()
        self.image = noise((45, 61, 3))
        save('in.png', self.image)

    def result(self, *steps, source='in.png'):
        self.filter(source, 'out.npy', *steps)
        return np.load('out.npy')

    def json_of(self, *arguments):
        return json.loads(subprocess.run([os.environ['GRIDLENS_CLI'], *arguments, '--json'], check=True,
                                         capture_output=True).stdout)

    def assertRounded(self, step, exact):
        with self.subTest(step):
            self.assertNear(self.result(step), np.clip(exact, 0, 255), 1)

    def test_ranks(self):
        for name, function, radius in (('median', ndimage.median_filter, 2), ('erode', ndimage.minimum_filter, 1),
                                       ('dilate', ndimage.maximum_filter, 6)):
            wanted = function(self.image, (2 * radius + 1, 2 * radius + 1, 1), mode='nearest')
            self.assertSame(self.result(f'{name}:radius={radius}'), wanted)

    def test_windows(self):
        values = self.image.astype(float)
        planes = values.transpose(2, 0, 1)
        lengths = [np.hypot(*(ndimage.sobel(plane, axis, mode='nearest') for axis in (0, 1))) for plane in planes]
        self.assertRounded('sobel', np.dstack(lengths))
        blurred = ndimage.gaussian_filter(values, (2, 2, 0), mode='nearest', truncate=3)
        self.assertRounded('unsharp:amount=0.5', values + 0.5 * (values - blurred))
        self.assertRounded('bilateral:sigma=1.5,range=0.3', bilateral(values, 1.5, 0.3 * 255))

    def test_values(self):
        values = self.image.astype(float)
        self.assertRounded('levels:low=20,high=200,gamma=2', 255 * np.clip((values - 20) / 180, 0, 1) ** 0.5)
        self.assertSame(self.result('flip-h', 'combine:image=@input,how=max'),
                        np.maximum(self.image, self.image[:, ::-1]))
        levels = [otsu(values[..., channel]) for channel in range(3)]
        self.assertSame(self.result('threshold'), np.uint8(255) * (values > levels))
        self.assertEqual(self.json_of('run', 'in.png', 'none', 'threshold', '--repeat', '1')['steps'][0]['levels'],
                         levels)
        shares = [np.bincount(plane.ravel()).cumsum()[plane] for plane in self.image.transpose(2, 0, 1)]
        self.assertRounded('equalize', np.dstack([255 * (each - each.min()) / np.ptp(each) for each in shares]))

    def test_geometry(self):
        self.assertSame(self.result('crop:x=7,y=3,height=20'), self.image[3:23, 7:])
        self.assertSame(self.result('rotate'), np.rot90(self.image, -1))
        turned = self.result('rotate:angle=10')
        cosine, sine = np.cos(np.radians(10)), np.sin(np.radians(10))
        matrix = np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])
        offset = (np.array(self.image.shape) - 1) / 2 - matrix @ (np.array(turned.shape) - 1) / 2
        self.assertEqual(turned.shape, (55, 68, 3))
        self.assertNear(turned, ndimage.affine_transform(self.image.astype(float), matrix, offset, turned.shape,
                                                         order=1, mode='grid-constant'), 1)
        # Pillow ends a filter at the edge, so it gets an image whose edges have been repeated.
        padded = Image.fromarray(np.pad(self.image[..., 0], 12, 'edge').astype(np.float32))
        for name, kind, size in (('lanczos', Image.LANCZOS, (23, 17)), ('bilinear', Image.BILINEAR, (100, 31))):
            wanted = np.asarray(padded.resize(size, kind, (12, 12, 73, 57))).clip(0, 255)
            made = self.result(f'resize:width={size[0]},height={size[1]},filter={name}')
            self.assertNear(made[..., 0], wanted, 1)
        self.assertNear(self.result('crop:width=60', 'resize:width=20,filter=area'),
                        self.image[:, :60].reshape(15, 3, 20, 3, 3).mean((1, 3)), 1)

    def test_stats(self):
        values = noise((5, 9, 11), np.uint16)
        tifffile.imwrite('in.tif', values, photometric='minisblack')
        channel, = self.json_of('stats', 'in.tif')['channels']
        self.assertNear([channel[key] for key in ('min', 'max', 'mean', 'stddev')],
                        [values.min(), values.max(), values.mean(), values.std()], 1e-6)
        self.assertEqual(channel['histogram'], np.histogram(values, 256)[0].tolist())
        green = self.json_of('stats', 'in.png', 'crop:x=9')['channels'][1]
        self.assertEqual(green['histogram'], np.bincount(self.image[:, 9:, 1].ravel(), minlength=256).tolist())

    def test_the_report_names_fused_steps(self):
        command = 'run', 'in.png', 'none', 'flip-h', 'linear', 'gain', '--repeat', '1'
        steps = self.json_of(*command)['steps']
        self.assertEqual([(each.get('fused_into'), each['kernel_ns'] > 0, len(each['launches']))
                          for each in steps], [(None, True, 1), (0, False, 0), (0, False, 0)])
        self.assertFalse(any('fused_into' in step for step in self.json_of(*command, '--no-fuse')['steps']))

    def test_a_photograph_keeps_its_exif(self):
        save('in.jpg', noise((300, 400, 3)), dpi=(300, 300))
        set_tags('in.jpg', Copyright='CC0', DateTimeOriginal='2026:05:04 03:02:01', ExifImageWidth=400)
        self.filter('in.jpg', 'out.jpg', 'crop:x=40,y=30,width=320,height=240', 'resize:width=160', 'unsharp')
        self.assertEqual(pixels_of('out.jpg').shape, (120, 160, 3))
        kept = tags('out.jpg')
        self.assertEqual([kept[key] for key in ('Copyright', 'DateTimeOriginal', 'ExifImageWidth', 'XResolution')],
                         ['CC0', '2026:05:04 03:02:01', 160, 150])

    def test_a_hyperstack_is_cleaned_thresholded_and_projected(self):
        stack = noise((2, 4, 2, 24, 30), np.uint16) // 512 + np.arange(30, dtype=np.uint16) * 40
        stack[:, 1, 0, 5:8, 6:9] += 3000
        stack[1, 3, 1, 15:18, 20:23] += 900
        tifffile.imwrite('in.tif', stack, imagej=True, resolution=(10, 10),
                         metadata={'axes': 'TZCYX', 'unit': 'um', 'spacing': 0.5, 'finterval': 2})
        self.filter('in.tif', 'out.tif', 'erode:radius=4', 'dilate:radius=4',
                    'combine:image=@input,how=difference', 'threshold', 'project')
        side = 1, 1, 1, 9, 9
        spots = stack - ndimage.maximum_filter(ndimage.minimum_filter(stack, side, mode='nearest'), side,
                                               mode='nearest')
        levels = np.array([otsu(spots[:, :, channel]) for channel in range(2)])
        with tifffile.TiffFile('out.tif') as out:
            self.assertEqual(out.series[0].axes, 'TCYX')
            self.assertSame(out.asarray(), np.uint16(65535) * (spots > levels[:, None, None]).any(1))
            self.assertEqual((out.pages[0].resolution, out.imagej_metadata['finterval']), ((10, 10), 2))

    def test_axes_in_any_order(self):
        stack = noise((3, 2, 4, 6, 8), np.uint16)
        tifffile.imwrite('in.ome.tif', stack, metadata={'axes': 'ZCTYX'})
        self.filter('in.ome.tif', 'out.ome.tif', 'slice:axis=c,index=1', 'project:axis=t,how=min')
        with tifffile.TiffFile('out.ome.tif') as out:
            self.assertEqual(out.series[0].axes, 'ZYX')
            self.assertSame(out.asarray(), stack[:, 1].min(1))
        blurred = ndimage.gaussian_filter(stack.astype(float), (1, 0, 0, 2, 2), mode='nearest', truncate=3)
        self.assertNear(self.result('gaussian:sigma_z=1', source='in.ome.tif'), blurred, 1)
