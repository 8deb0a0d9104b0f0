api: torchvision.transforms.v2.GaussianBlur
description:
  zh: 用高斯核模糊图像，标准差随机抽取。
  en: Blurs an image with a Gaussian kernel of random width.
signature: (kernel_size, sigma=(0.1, 2.0))
recipe: 'lambda image: gaussian_blur_like_torch(image, kernel_size, np.random.uniform(*np.resize(sigma, 2)))'
examples:
  - note:
      zh: 示例适用于单张浮点张量图像和正方形的核。`sigma` 是一个范围时，每次调用前用 `np.random.uniform(*sigma)` 抽取标准差。
      en: The example is for one floating-point tensor image and a square kernel. Where `sigma` is a range, draw it with `np.random.uniform(*sigma)` before each call.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.GaussianBlur(5, sigma=1.5)(image)
    paddle: |-
      def gaussian_blur(image, size, sigma):
          offsets = paddle.arange(size, dtype='float32') - size // 2
          line = F.softmax(-0.5 * (offsets / sigma) ** 2)
          kernel = paddle.outer(line, line).tile([len(image), 1, 1, 1])
          padded = F.pad(image[None], [size // 2] * 4, mode='reflect')
          return F.conv2d(padded, kernel, groups=len(image))[0]

      result = gaussian_blur(image, 5, 1.5)
