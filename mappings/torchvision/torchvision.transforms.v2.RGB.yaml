api: torchvision.transforms.v2.RGB
description:
  zh: 把灰度图重复成三个通道。
  en: Repeats a grey image into three channels.
signature: ()
recipe: grey_to_rgb
examples:
  - setup: image = torch.rand(1, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.RGB()(image)
    paddle: |-
      def to_rgb(image):
          return paddle.concat([image] * 3, -3) if image.shape[-3] == 1 else image

      result = to_rgb(image)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.RGB()(image)
      paddle: |-
        transform = lambda image: paddle.concat([image] * 3, -3) if image.shape[-3] == 1 else image
        result = transform(image)
