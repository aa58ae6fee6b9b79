import clsx from "clsx";
import { placeholderFor, type Shape } from "@/lib/blog/placeholder";
import type { PostSummary } from "@/lib/blog/post";
import { CoverImage } from "./cover-image";

const FILL = "absolute size-full object-contain";

type Props = { post: PostSummary; shape: Shape; eager?: boolean; className: string };

export function Cover({ post, shape, eager, className }: Props) {
  const placeholder = placeholderFor(post, shape);
  // Also for a drawing, which needs no request: each SVG is a document to build.
  const loading = eager ? undefined : "lazy";
  const drawing = <img alt="" src={placeholder} loading={loading} className={FILL} />;
  return (
    <div className={clsx("graph-paper relative bg-sunken print:hidden", className)}>
      {post.image ? (
        <>
          {/* With scripts off, this shows through a cover that fails. */}
          <noscript>{drawing}</noscript>
          <CoverImage
            src={post.image}
            placeholder={placeholder}
            loading={loading}
            className={FILL}
          />
        </>
      ) : (
        drawing
      )}
    </div>
  );
}
