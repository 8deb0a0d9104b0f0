api: torchvision.transforms.v2.functional.permute_channels
description:
  zh: 重排图像的通道。
  en: Reorders the channels of an image.
signature: (inpt, permutation)
recipe: permuted_channels(inpt, permutation)
probe:
  calls:
    - torchvision.transforms.v2.functional.permute_channels(photo, [2, 0, 1])
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.permute_channels(image, [2, 1, 0])
    paddle: result = image.index_select(paddle.to_tensor([2, 1, 0]), -3)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.permute_channels(image, [2, 1, 0])
      paddle: result = image.index_select(paddle.to_tensor([2, 1, 0]), -3)
