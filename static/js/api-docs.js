const domNode = document.getElementById("api");

// With no validator named, Swagger UI would ask an outside site to check the schema.
SwaggerUIBundle({ domNode, url: domNode.dataset.schema, validatorUrl: null, deepLinking: true, defaultModelsExpandDepth: -1 });
