"""The example kernels in the style of textbooks, each against NumPy."""
import json
import os
import pathlib
import subprocess
import tempfile
import unittest

import numpy as np

KERNELS = pathlib.Path(__file__).resolve().parents[2] / "resources" / "kernels"
HEIGHT, WIDTH = 77, 203  # no work-group size divides these


class TextbookKernels(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.random = np.random.default_rng(1)

    def noise(self, *channels):
        return self.random.integers(0, 256, (HEIGHT, WIDTH, *channels), np.uint8)

    def result(self, kernel, image, keys="", **others):
        np.save(self.folder / "in.npy", image)
        for name, other in others.items():
            np.save(self.folder / f"{name}.npy", other)
            keys += f",{name}={name}.npy"
        step = f'kernel:file="{KERNELS / kernel}"{keys}'
        command = [os.environ["GRIDLENS_CLI"], "run", "in.npy", "out.npy", step, "--repeat", "2", "--verify"]
        done = subprocess.run(command + ["--json"], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("unwritten", done.stderr)
        self.assertGreater(json.loads(done.stdout)["steps"][0]["kernel_ns"], 0)
        return np.load(self.folder / "out.npy")

    def test_vector_add(self):
        a, b = self.random.random((2, HEIGHT, WIDTH), np.float32)
        np.testing.assert_array_equal(self.result("vector-add.cl", a, b=b), a + b)

    def test_matrix_product(self):
        a, b = self.random.random((HEIGHT, WIDTH), np.float32), self.random.random((WIDTH, 50), np.float32)
        np.testing.assert_allclose(self.result("matrix-product.cl", a, b=b), a.astype(float) @ b, rtol=1e-5)

    def test_histogram(self):
        image = self.noise()
        np.testing.assert_array_equal(self.result("histogram.cl", image), [np.bincount(image.flat, minlength=256)])

    def test_reduction(self):
        image = self.noise().astype(np.float32)
        np.testing.assert_array_equal(self.result("reduction.cl", image), [[image.sum(dtype=float)]])

    def test_scan(self):
        image = self.noise()
        np.testing.assert_array_equal(self.result("scan.cl", image), image.cumsum(axis=1))

    def test_life(self):
        image = self.noise()
        alive = image > 127
        for generation in range(1, 1001):
            around = sum(np.roll(alive, (y - 1, x - 1), (0, 1)).astype(int) for y, x in np.ndindex(3, 3)) - alive
            alive = (around == 3) | (alive & (around == 2))
            if generation in (1, 2, 1000):
                got = self.result("life.cl", image, f",generations={generation}")
                np.testing.assert_array_equal(got, alive * 255)

    def test_sobel_on_uchar4(self):
        image = self.noise(4) // 8
        padded = np.pad(image[..., :3].astype(float), ((1, 1), (1, 1), (0, 0)), "edge")
        across, down = padded[:, 2:] - padded[:, :-2], padded[2:] - padded[:-2]
        edge = np.hypot(across[:-2] + 2 * across[1:-1] + across[2:],
                        down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:])
        got = self.result("sobel-uchar4.cl", image)
        np.testing.assert_array_equal(got[..., :3], np.rint(edge))
        self.assertTrue((got[..., 3] == 255).all())

    def test_gaussian_on_image_objects(self):
        weights = np.array([1, 4, 6, 4, 1]) / 16
        for image in (self.noise(3), self.noise(4).astype(np.uint16) * 257, self.noise().astype(np.float32)):
            padded = np.pad(image.astype(float), [(2, 2), (2, 2), (0, 0)][:image.ndim], "edge")
            wanted = sum(weights[y] * weights[x] * padded[y:y + HEIGHT, x:x + WIDTH] for y, x in np.ndindex(5, 5))
            # OpenCL lets a normalised write be 0.6 off.
            np.testing.assert_allclose(self.result("gaussian-image.cl", image), wanted, rtol=0, atol=0.62)

    def test_transpose(self):
        image = self.random.random((HEIGHT, WIDTH), np.float32)
        np.testing.assert_array_equal(self.result("transpose-tile.cl", image), image.T)

    def test_cuda_flip(self):
        image = self.noise(3)
        np.testing.assert_array_equal(self.result("flip.cu", image), image[:, ::-1])
