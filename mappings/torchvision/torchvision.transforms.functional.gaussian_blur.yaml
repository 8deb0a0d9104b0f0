api: torchvision.transforms.functional.gaussian_blur
description:
  zh: 用高斯核模糊图像。
  en: Blurs an image with a Gaussian kernel.
signature: (img, kernel_size, sigma=None)
recipe: gaussian_blur_like_torch(img, kernel_size, sigma)
examples:
  - note:
      zh: 示例适用于单张浮点张量图像和正方形的核。原代码省略 `sigma` 时，取 `0.15 * kernel_size + 0.35`。
      en: The example is for one floating-point tensor image and a square kernel. Where the source leaves `sigma` out, use `0.15 * kernel_size + 0.35`.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.gaussian_blur(image, [5, 5], sigma=[1.5, 1.5])
    paddle: |-
      def gaussian_blur(image, size, sigma):
          offsets = paddle.arange(size, dtype='float32') - size // 2
          line = F.softmax(-0.5 * (offsets / sigma) ** 2)
          kernel = paddle.outer(line, line).tile([len(image), 1, 1, 1])
          padded = F.pad(image[None], [size // 2] * 4, mode='reflect')
          return F.conv2d(padded, kernel, groups=len(image))[0]

      result = gaussian_blur(image, 5, 1.5)
