"""What would destroy values or slices is refused without --lossy, and the refusal says what keeps them."""
import os
import re

import numpy as np
import tifffile

from file_case import FileCase, noise, pixels_of, save, write_bytes


class LossTest(FileCase):
    def test_a_stack_needs_a_format_with_slices(self):
        stack = noise((5, 6, 8))
        np.save('in.npy', stack)
        for ending in 'png', 'jpg', 'bmp', 'webp', 'pgm', 'csv':
            self.assertRegex(self.refusal('in.npy', f'out.{ending}'), r'5 slices.*\.tif.*--lossy')
        self.filter('in.npy', 'out.png', 'copy', '--lossy')
        self.assertSame(pixels_of('out.png'), stack[0])

    def test_the_step_that_a_refusal_names_keeps_the_labels(self):
        labels = np.arange(48, dtype=np.uint32).reshape(6, 8)
        tifffile.imwrite('in.tif', labels)
        step = re.search(r'the step (\S+)', self.refusal('in.tif', 'out.png'))[1]
        self.filter('in.tif', 'out.png', step)
        self.assertTrue((pixels_of('out.png') == labels).all())

    def test_a_float_has_one_brightness_whatever_its_neighbours_hold(self):
        for neighbour, options in (0.25, []), (1, []), (200, ['--lossy']), (-3, ['--lossy']):
            np.save('in.npy', np.array([[0.25, neighbour]], np.float32))
            self.filter('in.npy', 'out.png', 'copy', *options)
            self.assertEqual(pixels_of('out.png')[0, 0], 16384)
        for outside in 1.01, -0.01, np.nan, np.inf:
            np.save('in.npy', np.array([[0.25, outside]], np.float32))
            self.assertIn('1 of the values', self.refusal('in.npy', 'refused.png'))

    def test_values_that_a_float_cannot_hold(self):
        for value, dtype, cause in (16777217, np.uint32, 'merge'), (1e300, np.float64, 'infinite'):
            for source, write in ('in.tif', tifffile.imwrite), ('in.npy', np.save):
                write(source, np.array([[1, value]], dtype))
                self.assertIn(cause, self.refusal(source, 'refused.tif'))
                self.assertIn('1 of the values', self.filter(source, 'out.tif', 'copy', '--lossy'))
        np.save('in.npy', np.array([[0.1]]))
        self.assertIn('rounded', self.filter('in.npy', 'out.tif'))

    def test_convert_counts_what_it_clips(self):
        tifffile.imwrite('in.tif', np.array([[-5, 0, 1, 900]], np.int16))
        self.assertIn('clipped 2 of 4', self.filter('in.tif', 'out.tif', 'convert:to=gray16'))

    def test_hidden_colour_stays_hidden(self):
        save('in.png', np.array([[[255, 0, 0, 0], [0, 0, 0, 128]]], np.uint8))
        self.filter('in.png', 'converted.png', 'convert:to=rgb8')
        self.filter('in.png', 'saved.ppm')
        for path in 'converted.png', 'saved.ppm':
            self.assertEqual(pixels_of(path).tolist(), [[[255, 255, 255], [127, 127, 127]]])

    def test_a_batch_refuses_file_by_file(self):
        os.mkdir('in')
        np.save('in/stack.npy', noise((5, 6, 8)))
        np.save('in/flat.npy', noise((6, 8)))
        self.assertRegex(self.cli('batch', 'in', 'out', 'copy', '--format', 'png', status=1),
                         r'(?s)5 slices.*--lossy')
        self.assertEqual([name for name in os.listdir('out') if name.endswith('png')], ['flat.png'])
        self.cli('batch', 'in', 'out', 'copy', '--format', 'png', '--lossy')
        self.assertTrue(os.path.exists('out/stack.png'))

    def test_an_image_that_cannot_open_fails_the_batch(self):
        os.mkdir('in')
        write_bytes('in/camera.CR3', b'raw')
        write_bytes('in/notes.txt', b'no image')
        said = self.cli('batch', 'in', 'out', 'copy', status=1)
        self.assertIn('camera.CR3', said)
        self.assertIn('1 failed', said)
