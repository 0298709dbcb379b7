mirror_pointer: "All pages: {index}. On the web: {page}"
